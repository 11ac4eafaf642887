name: Knockback
like: attackPower
icon: [punch-blast, "#b0441a"]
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
    - id: angle
      name: Against a suspended target
      options: [{ id: sideways, name: From the side }, { id: upward, name: From below }]
  blocks:
    crash:
      - { like: fallDamage, amount: 3d6, dr: natural }
      - { like: knockedDown }
  effects:
    - like: opposedCheck
      when: "!airborne"
      name: Bull rush
      trait: str
      bonus: 4 * targetSize
      userBonus: floor((ranks + level - 2) / 2)
      failure:
        - kind: move
          how: push
          feet: 5 + 5 * floor(margin / 5)
          collision: [{ kind: block, name: crash }]
    - kind: move
      when: sideways && airborne
      how: push
      feet: "30"
      collision: [{ kind: block, name: crash }]
    - kind: if
      test: tossed
      then:
        - { kind: move, how: lift, feet: "30" }
        - { kind: move, how: drop, feet: elevation + 30 }
        - { like: knockedDown }
        - { like: fallDamage, amount: "(min(20, floor(moved / 10)))d6", onSave: negates }
