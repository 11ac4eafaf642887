name: Knockback
like: attackPower
icon: punch-blast
system:
  description: <p>A distant shove that drives one target straight away from you, and hurts only if something is in the way. Anyone hanging in the air has nothing to brace against, and goes flying.</p>
  energy: 4 * level
  attack: touch
  attackBonus: -spotPenalty
  save: reflex
  values:
    airborne: has(lifted) || elevation > 0 && !has(flying)
    tossed: upward && airborne
  choices:
    angle: { name: Against a suspended target, options: { sideways: From the side, upward: From below } }
  blocks:
    crash:
      - { like: fallDamage, amount: 3d6, dr: natural }
      - knockedDown
  effects:
    - roll: opposed
      when: "!airborne"
      name: Bull rush
      trait: str
      bonus: 4 * targetSize
      userBonus: floor((ranks + level - 2) / 2)
      failure: [{ move: push, feet: 5 + 5 * floor(margin / 5), collision: [{ block: crash }] }]
    - { move: push, when: sideways && airborne, feet: 30, collision: [{ block: crash }] }
    - if: tossed
      then:
        - { move: lift, feet: 30 }
        - { move: drop, feet: elevation + 30 }
        - knockedDown
        - { like: fallDamage, amount: "(min(20, floor(moved / 10)))d6", onSave: negates }
