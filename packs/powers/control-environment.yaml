name: Control Environment
like: alterationPower
icon: tornado
system:
  description: <p>You turn the weather in an area against those in it, in one way for each use. They save afresh every round. It holds while you concentrate and pay, and dies down slowly afterwards.</p>
  requires: levelIn(alterEnvironment) >= 3
  requisite: Alter Environment III
  energy: 4 * level
  upkeep: 4 * level
  concentration: true
  linger: level
  range: 60
  shape: circle
  size: (10 + 5 * wider) * level + 10 * eye
  dc: 5 + ranks + level
  choices:
    weather:
      name: Effect
      options:
        harms: Damage
        slows: Reduce movement
        hinders: Hinder enemies in combat
        distracts: Hinder skills
        blinds: Blind
        deafens: Deafen
    centre: { name: Shape, style: many, requires: hollowed, options: { eye: A ring around you } }
  blocks:
    assault:
      - like: fortitudeSave
        failure:
          - { damage: 1d4 + 2 * level, when: harms, onSave: negates, headline: true }
          - { modifier: speedFeet, when: slows, amount: -5 * level, rounds: 1 }
          - { modifier: [attack, defense], when: hinders, amount: -1, rounds: 1 }
          - { modifier: skills, when: distracts, amount: -2 * level, rounds: 1 }
          - { like: blinded, when: blinds, rounds: 1 }
          - { condition: unaware, when: deafens, detail: hearing, rounds: 1 }
    storm:
      - { block: assault }
      - { trigger: round, effects: [{ block: assault }] }
  effects:
    - { kind: patch, when: hinders, affects: enemies }
    - { kind: zone, when: "!eye", effects: [{ block: storm }] }
    - { kind: zone, when: eye, follows: user, effects: [{ block: storm }] }
  evolutions:
    wider: { name: Improved Radius, text: The area grows faster with your level. }
    immune:
      name: Personal Immunity
      text: Your own weather leaves you alone.
      effects: [{ kind: patch, when: "!hinders", affects: others }]
    hollowed:
      name: Hollow
      text: You can raise it as a ring that moves with you and has a calm middle.
      effects: [{ kind: patch, when: eye, reach: self, hollow: 10 }]
