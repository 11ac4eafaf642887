name: Blind
like: attackPower
icon: [sight-disabled, "#b0441a"]
system:
  description: <p>You shut down one of a target's senses for a few rounds. There is no roll to hit, only your power check against its save. You settle on the sense and the save when you learn the power.</p>
  action: standard
  energy: level
  duration: 1d4 + level
  range: 30 + 5 * level
  choices:
    - id: sense
      when: learn
      options:
        - { id: sight }
        - { id: hearing }
        - { id: smell }
        - { id: exotic, name: Special senses }
    - id: secondSense
      when: learn
      requires: additionalSense
      picked: alsoHearing
      options:
        - { id: alsoSight, name: Sight }
        - { id: alsoHearing, name: Hearing }
        - { id: alsoSmell, name: Smell }
        - { id: alsoExotic, name: Special senses }
    - id: resistance
      name: Resisted by
      when: learn
      options: [{ id: fortitude }, { id: reflex }, { id: will }]
    - { like: areaOrOne }
  effects:
    - like: opposedCheck
      name: Blind
      save: $resistance
      userBonus: ranks + level
      failure:
        - { like: blinded, when: sight || alsoSight, tied: true }
        - { kind: condition, when: hearing || alsoHearing, condition: unaware, detail: hearing, tied: true }
        - { kind: condition, when: smell || alsoSmell, condition: unaware, detail: smell, tied: true }
        - { kind: condition, when: exotic || alsoExotic, condition: unaware, detail: exotic, tied: true }
  evolutions:
    - { id: additionalSense, text: The same attack takes away a second sense. }
    - id: wide
      name: Radius
      text: You can strike everyone around a point.
      effects: [{ like: nearby, when: burst }]
