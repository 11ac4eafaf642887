name: Bolt
like: attackPower
icon: [laser-blast, "#b0441a"]
system:
  description: <p>One heavy shot at one target. You roll to hit, and the target may still twist aside for half. With practice it comes quickly enough to leave you a move.</p>
  quicker: level >= 3
  energy: 2 * level
  range: 100 + 50 * level
  increment: "50"
  attack: normal
  save: reflex
  values:
    volley: extra >= targets
  choices:
    - id: extra
      name: Extra bolts
      style: number
      total: min(rapid, level)
      picked: rapid
      requires: rapid
    - id: aftermath
      name: Secondary effect
      when: learn
      requires: secondary
      options:
        - { id: stuns, name: Stun }
        - { id: slows, name: Slow }
        - { id: roots, name: Immobilize }
        - { id: topples, name: Knock down }
  blocks:
    aftermath:
      - { kind: condition, when: stuns, condition: stunned, rounds: "1" }
      - { kind: modifier, when: slows, stat: attacksLost, amount: level, rounds: "1" }
      - { kind: condition, when: roots, condition: immobile, rounds: "1" }
      - { like: knockedDown, when: topples }
  effects: [{ kind: damage, when: extra < targets, amount: (level + 1 - extra)d6, onSave: half }]
  evolutions:
    - id: far
      name: Increased Range
      text: Range penalties set in later.
      effects: [{ kind: patch, increment: 50 * 1.25 }]
    - id: rapid
      name: Increased Rate of Fire
      most: "2"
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
              failure: [{ kind: damage, amount: (level + 1 - extra)d6, onSave: half, headline: true }]
            - { like: fortitudeSave, when: secondary, failure: [{ kind: block, name: aftermath }] }
    - id: secondary
      name: Secondary Effect
      text: A target that is hit makes a Fortitude save as well, or is briefly stunned, slowed, held in place or floored.
      effects:
        # `other` is the target here. It lets this save follow a Reflex save that was made.
        - like: fortitudeSave
          when: extra < targets
          regardless: true
          failure: [{ kind: block, name: aftermath }]
