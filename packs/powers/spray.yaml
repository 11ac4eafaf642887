name: Spray
like: attackPower
icon: fire-wave
system:
  description: <p>A short, wide fan of energy washes over everything in front of you. It needs no roll to hit, and no save lessens it.</p>
  action: standard
  energy: 2 * level
  shape: cone
  size: 10
  spread: 120
  dc: 12 + level
  blocks:
    cling:
      - { kind: grant, name: Clinging spray, rounds: result }
      - { trigger: round, rounds: result, effects: [{ damage: 1d4 }] }
      - trigger: touched
        when: sticky
        rounds: result
        effects:
          - like: reflexSave
            to: other
            dc: 15
            failure: [{ trigger: round, rounds: 1d4, effects: [{ damage: 1d4 }] }]
  effects: [{ damage: (level)d4 }]
  evolutions:
    continuing:
      name: Continuing Damage
      text: The spray clings to anyone who fails a Reflex save, and burns for a few rounds.
      effects:
        - { roll: random, to: user, name: Rounds that it clings, dice: 1d4 }
        - { like: reflexSave, failure: [{ block: cling }] }
    contaminating:
      text: The ground stays coated for as long as the spray clings. Whoever walks in saves, or burns until they leave.
      requires: continuing
      effects:
        - kind: zone
          rounds: result
          effects:
            - like: reflexSave
              when: "!has(clingingSpray) && entering"
              failure:
                - { damage: 1d4, onSave: negates }
                - { trigger: round, when: "!sticky", effects: [{ damage: 1d4 }] }
                - roll: random
                  when: sticky
                  name: Rounds that it clings
                  dice: 1d4
                  success: [{ block: cling }]
    sticky:
      text: The spray rubs off on anyone who touches a victim, and stays on those who leave coated ground.
      requires: continuing
