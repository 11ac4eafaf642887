name: Precognition
like: telepathyPower
icon: crystal-ball
system:
  description: <p>In a long, quiet trance you sift through what may come. Great events and near ones are the easiest to make out, and a failed search leaves you unable to try again for hours.</p>
  narration: The GM describes the vision, which later choices can still prove wrong. An interruption calls for the Concentration check again.
  minutes: 60
  reach: self
  dc: horizon + years
  choices:
    horizon:
      name: Look ahead up to
      options:
        minute: { name: A minute, value: 15 }
        tenMinutes: 20
        hour: { name: An hour, value: 25 }
        halfDay: { name: Twelve hours, value: 30 }
        day: { name: A day, value: 35 }
        year: { name: A year or more, value: 40 }
    years: { name: Years after the first, style: number, picked: 0, requires: year }
  effects:
    - like: concentrationCheck
      dc: 15
      failure: [{ tell: The trance does not come. }]
      success:
        - roll: check
          trait: notice, research
          success:
            - { tell: "Only the most momentous events show, and faintly.", when: level == 1 }
            - tell: Momentous events show as clear pictures, and important ones faintly.
              when: level == 2
            - tell: Momentous events show as clear pictures, important ones as firm impressions, and everyday ones faintly.
              when: level == 3
            - tell: You live through momentous events, see important ones clearly, and get a firm impression of everyday ones.
              when: level >= 4
          failure:
            - roll: random
              name: Strain
              dice: 1d20
              success: [{ negate: power, rounds: "600 * max(1, result - wis)" }]
