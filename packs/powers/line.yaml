name: Line
like: attackPower
icon: [sonic-boom, "#b0441a"]
templates:
  elements:
    when: learn
    options: [{ id: energy }, { id: fire }, { id: cold }, { id: electricity }, { id: acid }, { id: sonic }]
  ray: { kind: damage, amount: (level)d4, damageType: $element }
system:
  description: <p>A band of energy runs straight out from your hand through everyone in its path. If a wall cuts it short it comes back the way it went, and can catch you too.</p>
  action: standard
  energy: 4 * level
  shape: line
  size: 20 + 5 * level - 10 * shorter
  spread: 5 + 5 * (increasedArea + shorter)
  rebound: back
  save: reflex
  dc: 8 + ranks + level + dex
  values:
    tainted: sticky && entering && !has(seared)
  choices:
    - { like: elements, id: element, name: Damage type }
    - { like: elements, id: secondElement, name: Second damage type, requires: secondType, picked: sonic }
    - id: path
      name: Options
      style: many
      requires: bankShot || remote
      options:
        - { id: banked, name: Bank it off walls, requires: bankShot }
        - { id: distant, name: Start it at a distance, requires: remote }
    - id: shorter
      name: 10-foot steps traded for width
      style: number
      total: floor((15 + 5 * level) / 10)
      requires: variableArea
  blocks:
    burning:
      - { like: eachRound, rounds: 1d4, effects: [{ kind: damage, amount: 1d4, damageType: $element }] }
  effects:
    - { like: ray, when: "!secondType" }
    - { like: ray, when: secondType, secondType: $secondElement, dr: halved }
  evolutions:
    - id: bankShot
      text: The line can glance off a wall like a ball, to turn a corner or to miss you on the way back.
      effects: [{ kind: patch, when: banked, rebound: bank }]
    - id: remote
      name: Ranged
      text: The line can start some way off, and runs on away from you.
      effects: [{ kind: patch, when: distant, range: 30 + 5 * level }]
    - { id: increasedArea, text: The line is wider. }
    - { id: variableArea, text: You can trade length for width on each use. }
    - id: secondType
      name: Additional Damage Type
      text: A second kind of damage is mixed in, so DR counts half unless it is made for both.
    - id: continuing
      name: Continuing Damage
      text: Those who fail the save go on taking damage for a few rounds.
      effects:
        - { kind: grant, name: Seared, rounds: 1d4 }
        - { kind: block, name: burning }
        - kind: trigger
          when: sticky
          on: touched
          rounds: 1d4
          effects:
            - like: reflexSave
              to: other
              dc: "15"
              failure: [{ kind: grant, name: Seared, rounds: 1d4 }, { kind: block, name: burning }]
    - id: contaminating
      text: The line's path stays harmful for a few rounds to anyone who enters it or stays there.
      requires: continuing
      requisite: Continuing Damage
      effects:
        - kind: zone
          rounds: 1d4
          effects:
            - { kind: damage, when: entering, amount: 1d4, damageType: $element }
            - like: eachRound
              provided: "!has(seared)"
              effects: [{ kind: damage, amount: 1d4, damageType: $element }]
            - { kind: grant, when: tainted, name: Seared, rounds: 1d4 }
            - { kind: block, when: tainted, name: burning }
    - id: sticky
      text: The lingering damage spreads to whoever touches a victim, and follows those who cross a contaminated path.
      requires: continuing
      requisite: Continuing Damage
