name: Ability Boost
like: alterationPower
icon: muscle-up
system:
  description: <p>A touch lends you or an ally 2 points for each level, shared among Strength, Dexterity and Constitution. Of two boosts to one ability, the better counts.</p><p>As it fades, the bearer saves or is Fatigued for 1d4 rounds. Used again before it has recovered, it calls for a harder save against being Exhausted until morning.</p>
  energy: 4 * level
  duration: (3 + level) * (1 + doubled)
  recovery: 10 - level
  reach: touch
  friendly: true
  dc: 10 + level
  choices:
    manner:
      requires: (quickened || areaBoost) && level >= 3
      options:
        ordinary: 0
        quick: { name: Quickened, value: 2, requires: quickened }
        wide: { name: Area, value: 2, requires: areaBoost }
    span: { name: Duration, requires: extended, options: { usual, doubled: Extended } }
    boost:
      style: split
      total: 2 * (level - manner)
      options: { toStr: Strength, toDex: Dexterity, toCon: Constitution }
  effects:
    - { modifier: str, amount: toStr, bonusType: boost }
    - { modifier: dex, amount: toDex, bonusType: boost }
    - { modifier: con, amount: toCon, bonusType: boost }
    - trigger: expiry
      effects:
        - { like: fortitudeSave, when: "!doubled", failure: [{ condition: fatigued, rounds: 1d4 }] }
        - { condition: fatigued, when: doubled, rounds: 1d4 }
    - trigger: overuse
      effects: [{ like: fortitudeSave, dc: 15 + uses, failure: [{ condition: exhausted, untilSleep: true }] }]
  evolutions:
    quickened:
      text: You can give a weaker boost as a free action.
      effects: [{ kind: patch, when: quick, action: free }]
    extended:
      name: Extended Boost
      text: A boost can last twice as long, but then there is no save against the fatigue.
    areaBoost:
      text: You can give a weaker boost to yourself and every ally close by.
      effects: [{ like: nearby, when: wide, reach: self, affects: allies }]
