name: Mental Defense
like: defensePower
icon: [brain, "#1f6a8c"]
system:
  description: <p>A buffer around your mind stops any telepathic power whose cost it can cover, and shrinks by that cost. Holding it distracts you, and a worn one needs a minute off to refill.</p><p>On standby it is free, with other penalties, and a Will save snaps it up as a power comes at you.</p>
  like: mentalStance
  crossClass: true
  energy: raised
  upkeep: raised
  choices: [{ id: mode, options: [{ id: raised }, { id: standby }] }]
  blocks:
    raise:
      - like: willSave
        dc: "15"
        success: [{ like: ends }, { kind: invoke, power: Mental Defense, level: level }]
  effects:
    - { kind: pool, when: raised, layer: mental, points: 5 * level }
    - { kind: modifier, when: raised, stat: skills, amount: "-2" }
    - kind: trigger
      when: raised
      on: power
      effects:
        - { kind: modifier, when: telepathic, stat: powerChecks, amount: "-1", rounds: "1" }
        - { kind: negate, when: using(mentalDefense), what: attack }
    - like: onExpiry
      when: raised
      provided: pool < 5 * level
      effects: [{ kind: negate, what: power, rounds: "10" }]
    - kind: if
      test: standby
      then:
        - { kind: modifier, stat: intSkills, amount: "-2" }
        - { kind: modifier, stat: attack, amount: "-1" }
        - { kind: modifier, stat: saves, amount: "-1" }
        - kind: trigger
          on: targeted
          name: Raise Mental Defense
          asks: true
          provided: telepathic
          effects: [{ kind: block, name: raise }]
        - { like: freeAction, name: Raise Mental Defense, effects: [{ kind: block, name: raise }] }
        - { like: endsWhen, on: power, provided: using(mentalDefense) }
