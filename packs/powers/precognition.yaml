name: Precognition
like: telepathyPower
icon: [crystal-ball, "#7a2f74"]
system:
  description: <p>In a long, quiet trance you sift through what may come. Great events and near ones are the easiest to make out, and a failed search leaves you unable to try again for hours.</p>
  narration: The GM describes the vision, which later choices can still prove wrong. An interruption calls for the Concentration check again.
  minutes: "60"
  reach: self
  dc: horizon + years
  choices:
    - id: horizon
      name: Look ahead up to
      options:
        - { id: minute, name: A minute, value: "15" }
        - { id: tenMinutes, value: "20" }
        - { id: hour, name: An hour, value: "25" }
        - { id: halfDay, name: Twelve hours, value: "30" }
        - { id: day, name: A day, value: "35" }
        - { id: year, name: A year or more, value: "40" }
    - { id: years, name: Years after the first, style: number, picked: "0", requires: year }
  effects:
    - like: concentrationCheck
      dc: "15"
      failure: [{ kind: tell, text: The trance does not come. }]
      success:
        - like: check
          trait: notice, research
          success:
            - { kind: tell, when: level == 1, text: "Only the most momentous events show, and faintly." }
            - kind: tell
              when: level == 2
              text: Momentous events show as clear pictures, and important ones faintly.
            - kind: tell
              when: level == 3
              text: Momentous events show as clear pictures, important ones as firm impressions, and everyday ones faintly.
            - kind: tell
              when: level >= 4
              text: You live through momentous events, see important ones clearly, and get a firm impression of everyday ones.
          failure:
            - like: randomRoll
              name: Strain
              dice: 1d20
              success: [{ kind: negate, what: power, rounds: "600 * max(1, result - wis)" }]
