name: Blind
like: attackPower
icon: sight-disabled
system:
  description: <p>You shut down one of a target's senses for a few rounds. There is no roll to hit, only your power check against its save. You settle on the sense and the save when you learn the power.</p>
  action: standard
  energy: level
  duration: 1d4 + level
  range: 30 + 5 * level
  choices:
    sense: { when: learn, options: { sight, hearing, smell, exotic: Special senses } }
    secondSense:
      when: learn
      requires: additionalSense
      picked: alsoHearing
      options: { alsoSight: Sight, alsoHearing: Hearing, alsoSmell: Smell, alsoExotic: Special senses }
    resistance: { name: Resisted by, when: learn, options: { fortitude, reflex, will } }
    coverage: { like: areaOrOne }
  effects:
    - roll: opposed
      name: Blind
      save: $resistance
      userBonus: ranks + level
      failure:
        - { like: blinded, when: sight || alsoSight, tied: true }
        - { condition: unaware, when: hearing || alsoHearing, detail: hearing, tied: true }
        - { condition: unaware, when: smell || alsoSmell, detail: smell, tied: true }
        - { condition: unaware, when: exotic || alsoExotic, detail: exotic, tied: true }
  evolutions:
    additionalSense: The same attack takes away a second sense.
    wide:
      name: Radius
      text: You can strike everyone around a point.
      effects: [{ like: nearby, when: burst }]
