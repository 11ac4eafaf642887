name: Sleep
like: attackPower
icon: night-sleep
system:
  description: <p>Your target drops into an ordinary sleep for some minutes, fewer if it is hardy. A wound wakes it at once. Each round of noise or shaking gives it another save, easier than the last.</p>
  narration: The GM says when a sleeper is disturbed.
  provokes: false
  energy: 2 * level
  range: 60 + 10 * characterLevel
  attack: touch
  save: fortitude
  values:
    slumber: max(3, result)
    sleepless: immuneTo(asleep) || immuneTo(levelDrain)
  choices:
    coverage: { like: areaOrOne }
  effects:
    - { tell: The target cannot be put to sleep., when: sleepless, secret: true }
    - roll: random
      when: "!sleepless"
      name: Rounds asleep
      dice: 10 * (3d6 - targetCon)
      success:
        - { condition: asleep, tied: true, rounds: slumber }
        - { count: stirrings, most: 20, rounds: slumber }
        - { like: endsWhenHurt, provided: "!has(asleep)", rounds: slumber }
        - { like: endsWhen, on: round, provided: "!has(asleep)", rounds: slumber }
        - trigger: action
          name: Stir when disturbed
          every: 1
          rounds: slumber
          effects:
            - { count: stirrings, add: 1 }
            # Rolling any save wakes a sleeper, so a failure has to put it back under.
            - like: fortitudeSave
              bonus: 4 * stirrings - 4 * deep
              success: [ends]
              failure: [{ condition: asleep, tied: true }]
        - trigger: expiry
          when: nightmares
          rounds: slumber
          effects: [{ modifier: [attack, skills], amount: -2, rounds: 1d4 }]
  evolutions:
    wide:
      name: Radius
      most: 5
      text: You can lull everyone around a point, with no roll to hit. Each further purchase doubles the radius.
      effects:
        - kind: patch
          when: burst
          shape: circle
          size: "wide > 4 ? 80 : wide > 3 ? 40 : wide > 2 ? 20 : 5 * wide"
          attack: none
    deep: { name: Deep Sleep, text: A sleeper is harder to rouse. }
    nightmares: Bad dreams spoil the sleeper's attacks and skills for a few rounds after it wakes.
