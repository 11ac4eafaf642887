name: Bolt
like: attackPower
icon: laser-blast
system:
  description: <p>One heavy shot at one target. You roll to hit, and the target may still twist aside for half. With practice it comes quickly enough to leave you a move.</p>
  quicker: level >= 3
  energy: 2 * level
  range: 100 + 50 * level
  increment: 50
  attack: normal
  save: reflex
  values:
    volley: extra >= targets
  choices:
    extra: { name: Extra bolts, style: number, total: "min(rapid, level)", picked: rapid, requires: rapid }
    aftermath:
      name: Secondary effect
      when: learn
      requires: secondary
      options: { stuns: Stun, slows: Slow, roots: Immobilize, topples: Knock down }
  blocks:
    aftermath:
      - { condition: stunned, when: stuns, rounds: 1 }
      - { modifier: attacksLost, when: slows, amount: level, rounds: 1 }
      - { condition: immobile, when: roots, rounds: 1 }
      - { like: knockedDown, when: topples }
  effects: [{ damage: (level + 1 - extra)d6, when: extra < targets, onSave: half }]
  evolutions:
    far:
      name: Increased Range
      text: Range penalties set in later.
      effects: [{ kind: patch, increment: 50 * 1.25 }]
    rapid:
      name: Increased Rate of Fire
      most: 2
      text: Each purchase lets you add a bolt, shared out among your targets. Every bolt is weaker for it, and has its own rolls.
      effects:
        - { kind: patch, targets: 1 + extra }
        # With more bolts than targets, each bolt makes its rolls here.
        - { kind: patch, when: volley, attack: none, save: none, dc: 8 + ranks + level }
        - like: rangedAttack
          when: volley
          times: floor((1 + extra + targets - nth) / targets)
          increment: "far ? 50 * 1.25 : 50"
          success:
            - like: reflexSave
              regardless: true
              failure: [{ damage: (level + 1 - extra)d6, onSave: half, headline: true }]
            - { like: fortitudeSave, when: secondary, failure: [{ block: aftermath }] }
    secondary:
      name: Secondary Effect
      text: A target that is hit makes a Fortitude save as well, or is briefly stunned, slowed, held in place or floored.
      effects:
        # `other` is the target here. It lets this save follow a Reflex save that was made.
        - { like: fortitudeSave, when: extra < targets, regardless: true, failure: [{ block: aftermath }] }
