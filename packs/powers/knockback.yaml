name: Knockback
type: power
folder: Attack
icon: [punch-blast, "#b0441a"]
system:
  description: <p>A distant shove that drives one target straight away from you, and hurts only if something is in the way. Anyone hanging in the air has nothing to brace against, and goes flying.</p>
  group: attack
  action: full
  energy: 4 * level
  attack: touch
  attackBonus: -floor(distance / 10)
  save: reflex
  choices:
    - id: angle
      name: Against a suspended target
      options:
        - { id: sideways, name: From the side }
        - { id: upward, name: From below }
  effects:
    - kind: roll
      when: "!(has(lifted) || elevation > 0 && !has(flying))"
      type: opposed
      name: Bull rush
      trait: str
      bonus: 4 * targetSize
      userBonus: floor((ranks + level - 2) / 2)
      failure:
        - kind: move
          how: push
          feet: 5 + 5 * floor(margin / 5)
          collision: &crash
            - { kind: damage, amount: 3d6, damageType: falling, dr: natural }
            - { kind: condition, condition: prone }
    - {
        kind: move,
        when: "sideways && (has(lifted) || elevation > 0 && !has(flying))",
        how: push,
        feet: "30",
        collision: *crash,
      }
    - {
        kind: move,
        when: &tossed "upward && (has(lifted) || elevation > 0 && !has(flying))",
        how: lift,
        feet: "30",
      }
    - { kind: move, when: *tossed, how: drop, feet: elevation + 30 }
    - { kind: condition, when: *tossed, condition: prone }
    - {
        kind: damage,
        when: *tossed,
        amount: "(min(20, floor(moved / 10)))d6",
        damageType: falling,
        onSave: negates,
      }
