name: Mental Defense
like: defensePower
icon: brain
system:
  description: <p>A buffer around your mind stops any telepathic power whose cost it can cover, and shrinks by that cost. Holding it distracts you, and a worn one needs a minute off to refill.</p><p>On standby it is free, with other penalties, and a Will save snaps it up as a power comes at you.</p>
  like: mentalStance
  crossClass: true
  energy: raised
  upkeep: raised
  choices: { mode: { options: { raised, standby } } }
  blocks:
    raise: [{ like: willSave, dc: 15, success: [ends, { invoke: Mental Defense, level: level }] }]
  effects:
    - { pool: mental, when: raised, points: 5 * level }
    - { modifier: skills, when: raised, amount: -2 }
    - trigger: power
      when: raised
      effects:
        - { modifier: powerChecks, when: telepathic, amount: -1, rounds: 1 }
        - { negate: attack, when: using(mentalDefense) }
    - { trigger: expiry, when: raised, provided: pool < 5 * level, effects: [{ negate: power, rounds: 10 }] }
    - if: standby
      then:
        - { modifier: intSkills, amount: -2 }
        - { modifier: [attack, saves], amount: -1 }
        - trigger: targeted
          name: Raise Mental Defense
          asks: true
          provided: telepathic
          effects: [{ block: raise }]
        - { trigger: action, name: Raise Mental Defense, effects: [{ block: raise }] }
        - { like: endsWhen, on: power, provided: using(mentalDefense) }
