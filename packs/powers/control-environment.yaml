name: Control Environment
like: alterationPower
icon: [tornado, "#2c7a4b"]
system:
  description: <p>You turn the weather in an area against those in it, in one way for each use. They save afresh every round. It holds while you concentrate and pay, and dies down slowly afterwards.</p>
  requires: levelIn(alterEnvironment) >= 3
  requisite: Alter Environment III
  energy: 4 * level
  upkeep: 4 * level
  concentration: true
  linger: level
  range: "60"
  shape: circle
  size: (10 + 5 * wider) * level + 10 * eye
  dc: 5 + ranks + level
  choices:
    - id: weather
      name: Effect
      options:
        - { id: harms, name: Damage }
        - { id: slows, name: Reduce movement }
        - { id: hinders, name: Hinder enemies in combat }
        - { id: distracts, name: Hinder skills }
        - { id: blinds, name: Blind }
        - { id: deafens, name: Deafen }
    - id: centre
      name: Shape
      style: many
      requires: hollowed
      options: [{ id: eye, name: A ring around you }]
  blocks:
    assault:
      - like: fortitudeSave
        failure:
          - { kind: damage, when: harms, amount: 1d4 + 2 * level, onSave: negates, headline: true }
          - { kind: modifier, when: slows, stat: speedFeet, amount: -5 * level, rounds: "1" }
          - { kind: modifier, when: hinders, stat: attack, amount: "-1", rounds: "1" }
          - { kind: modifier, when: hinders, stat: defense, amount: "-1", rounds: "1" }
          - { kind: modifier, when: distracts, stat: skills, amount: -2 * level, rounds: "1" }
          - { like: blinded, when: blinds, rounds: "1" }
          - { kind: condition, when: deafens, condition: unaware, detail: hearing, rounds: "1" }
    storm:
      - { kind: block, name: assault }
      - { like: eachRound, effects: [{ kind: block, name: assault }] }
  effects:
    - { kind: patch, when: hinders, affects: enemies }
    - { kind: zone, when: "!eye", effects: [{ kind: block, name: storm }] }
    - { kind: zone, when: eye, follows: user, effects: [{ kind: block, name: storm }] }
  evolutions:
    - { id: wider, name: Improved Radius, text: The area grows faster with your level. }
    - id: immune
      name: Personal Immunity
      text: Your own weather leaves you alone.
      effects: [{ kind: patch, when: "!hinders", affects: others }]
    - id: hollowed
      name: Hollow
      text: You can raise it as a ring that moves with you and has a calm middle.
      effects: [{ kind: patch, when: eye, reach: self, hollow: "10" }]
