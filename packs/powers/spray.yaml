name: Spray
like: attackPower
icon: [fire-wave, "#b0441a"]
system:
  description: <p>A short, wide fan of energy washes over everything in front of you. It needs no roll to hit, and no save lessens it.</p>
  action: standard
  energy: 2 * level
  shape: cone
  size: "10"
  spread: "120"
  dc: 12 + level
  blocks:
    cling:
      - { kind: grant, name: Clinging spray, rounds: result }
      - { like: eachRound, rounds: result, effects: [{ kind: damage, amount: 1d4 }] }
      - kind: trigger
        when: sticky
        on: touched
        rounds: result
        effects:
          - like: reflexSave
            to: other
            dc: "15"
            failure: [{ like: eachRound, rounds: 1d4, effects: [{ kind: damage, amount: 1d4 }] }]
  effects: [{ kind: damage, amount: (level)d4 }]
  evolutions:
    - id: continuing
      name: Continuing Damage
      text: The spray clings to anyone who fails a Reflex save, and burns for a few rounds.
      effects:
        - { like: randomRoll, to: user, name: Rounds that it clings, dice: 1d4 }
        - { like: reflexSave, failure: [{ kind: block, name: cling }] }
    - id: contaminating
      text: The ground stays coated for as long as the spray clings. Whoever walks in saves, or burns until they leave.
      requires: continuing
      requisite: Continuing Damage
      effects:
        - kind: zone
          rounds: result
          effects:
            - like: reflexSave
              when: (!has(clingingSpray)) && entering
              failure:
                - { kind: damage, amount: 1d4, onSave: negates }
                - { like: eachRound, when: "!sticky", effects: [{ kind: damage, amount: 1d4 }] }
                - like: randomRoll
                  when: sticky
                  name: Rounds that it clings
                  dice: 1d4
                  success: [{ kind: block, name: cling }]
    - id: sticky
      text: The spray rubs off on anyone who touches a victim, and stays on those who leave coated ground.
      requires: continuing
      requisite: Continuing Damage
