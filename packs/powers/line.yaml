name: Line
like: attackPower
icon: sonic-boom
templates:
  ray: { damage: (level)d4, damageType: $element }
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
    element: { like: elements, name: Damage type }
    secondElement: { like: elements, name: Second damage type, requires: secondType, picked: sonic }
    path:
      like: extras
      requires: bankShot || remote
      options:
        banked: { name: Bank it off walls, requires: bankShot }
        distant: { name: Start it at a distance, requires: remote }
    shorter:
      name: 10-foot steps traded for width
      style: number
      total: floor((15 + 5 * level) / 10)
      requires: variableArea
  blocks:
    burning: [{ trigger: round, rounds: 1d4, effects: [{ damage: 1d4, damageType: $element }] }]
  effects:
    - { like: ray, when: "!secondType" }
    - { like: ray, when: secondType, secondType: $secondElement, dr: halved }
  evolutions:
    bankShot:
      text: The line can glance off a wall like a ball, to turn a corner or to miss you on the way back.
      effects: [{ kind: patch, when: banked, rebound: bank }]
    remote:
      name: Ranged
      text: The line can start some way off, and runs on away from you.
      effects: [{ kind: patch, when: distant, range: 30 + 5 * level }]
    increasedArea: The line is wider.
    variableArea: You can trade length for width on each use.
    secondType:
      name: Additional Damage Type
      text: A second kind of damage is mixed in, so DR counts half unless it is made for both.
    continuing:
      name: Continuing Damage
      text: Those who fail the save go on taking damage for a few rounds.
      effects:
        - { kind: grant, name: Seared, rounds: 1d4 }
        - { block: burning }
        - trigger: touched
          when: sticky
          rounds: 1d4
          effects:
            - like: reflexSave
              to: other
              dc: 15
              failure: [{ kind: grant, name: Seared, rounds: 1d4 }, { block: burning }]
    contaminating:
      text: The line's path stays harmful for a few rounds to anyone who enters it or stays there.
      requires: continuing
      effects:
        - kind: zone
          rounds: 1d4
          effects:
            - { damage: 1d4, when: entering, damageType: $element }
            - { trigger: round, provided: "!has(seared)", effects: [{ damage: 1d4, damageType: $element }] }
            - { kind: grant, when: tainted, name: Seared, rounds: 1d4 }
            - { block: burning, when: tainted }
    sticky:
      text: The lingering damage spreads to whoever touches a victim, and follows those who cross a contaminated path.
      requires: continuing
