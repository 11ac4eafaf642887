name: Ability Boost
like: alterationPower
icon: [muscle-up, "#2c7a4b"]
system:
  description: <p>A touch lends you or an ally 2 points for each level, shared among Strength, Dexterity and Constitution. Of two boosts to one ability, the better counts.</p><p>As it fades, the bearer saves or is Fatigued for 1d4 rounds. Used again before it has recovered, it calls for a harder save against being Exhausted until morning.</p>
  energy: 4 * level
  duration: (3 + level) * (1 + doubled)
  recovery: 10 - level
  reach: touch
  friendly: true
  dc: 10 + level
  choices:
    - id: manner
      requires: (quickened || areaBoost) && level >= 3
      options:
        - { id: ordinary, value: "0" }
        - { id: quick, name: Quickened, value: "2", requires: quickened }
        - { id: wide, name: Area, value: "2", requires: areaBoost }
    - id: span
      name: Duration
      requires: extended
      options: [{ id: usual }, { id: doubled, name: Extended }]
    - id: boost
      style: split
      total: 2 * (level - manner)
      options:
        - { id: toStr, name: Strength }
        - { id: toDex, name: Dexterity }
        - { id: toCon, name: Constitution }
  effects:
    - { kind: modifier, stat: str, amount: toStr, bonusType: boost }
    - { kind: modifier, stat: dex, amount: toDex, bonusType: boost }
    - { kind: modifier, stat: con, amount: toCon, bonusType: boost }
    - like: onExpiry
      effects:
        - like: fortitudeSave
          when: "!doubled"
          failure: [{ kind: condition, condition: fatigued, rounds: 1d4 }]
        - { kind: condition, when: doubled, condition: fatigued, rounds: 1d4 }
    - kind: trigger
      on: overuse
      effects:
        - like: fortitudeSave
          dc: 15 + uses
          failure: [{ kind: condition, condition: exhausted, untilSleep: true }]
  evolutions:
    - id: quickened
      text: You can give a weaker boost as a free action.
      effects: [{ kind: patch, when: quick, action: free }]
    - id: extended
      name: Extended Boost
      text: A boost can last twice as long, but then there is no save against the fatigue.
    - id: areaBoost
      text: You can give a weaker boost to yourself and every ally close by.
      effects: [{ like: nearby, when: wide, reach: self, affects: allies }]
