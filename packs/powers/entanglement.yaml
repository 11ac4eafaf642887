name: Entanglement
like: attackPower
icon: spider-web
templates:
  strands:
    summon: Strands
    to: user
    place: area
    points: 20 + 5 * level
    str: 10 + 2 * level
    opaque: opaque
  struggle:
    roll: opposed
    name: Strands' Strength
    trait: str
    userBonus: level
    success: [ends, { block: tear }]
system:
  description: <p>You fill a circle, or squares of your choosing, with clinging strands. Those caught are rooted and fight badly until they work loose, and anyone who walks in must tear a way through. Each square can be cut down by itself.</p>
  energy: 2 * level
  duration: 10 * 1d6
  several: true
  range: 50 + 5 * level
  shape: circle
  size: 5 + 5 * (level - narrower)
  dc: 14 + 2 * level
  choices:
    layout: { name: Shape, options: { disc: Circle, drawn: Joined squares } }
    narrower: { name: 5-foot steps off the radius, style: number, total: level }
  blocks:
    strands: [{ like: strands, when: "!blocking" }, { like: strands, when: blocking, blocks: true }]
    tear:
      - roll: random
        name: Strands torn
        radius: 2
        times: construct
        dice: 20 + 5 * level
        success: [{ damage: result, dr: ignored }]
    caught:
      - heldFast
      - { modifier: attack, amount: -2 - floor(level / 2) }
      - like: fullAction
        name: Escape
        effects:
          - { turn: provoke }
          - { like: struggle, trait: "str, escapeArtist" }
    snagged:
      - { grant: stuck }
      - tell: The strands bar the way. The only move left is back to a cleared square, and another try takes a full round.
      - { modifier: attack, amount: -2 - floor(level / 2) }
      - { like: fullAction, name: Clear the square, effects: [{ turn: provoke }, struggle] }
  effects:
    - { kind: patch, when: drawn, shape: squares, size: "byLevel(13, 29, 49, 81, 113)" }
    - { block: strands }
    - kind: zone
      follows: summons
      effects:
        - { modifier: cover, when: opaque, amount: 3 }
        - { kind: roll, when: "!entering", trait: "reflex, fortitude", failure: [{ block: caught }] }
        - { like: struggle, when: entering, success: [{ block: tear }], failure: [{ block: snagged }] }
  evolutions:
    opaque: The strands are too thick to see through, and give heavy cover to anyone among them.
    blocking: Attacks cannot cross a square of strands until it is destroyed. One aimed through them carries what is left of its damage from square to square.
    regenerating:
      text: Cleared squares grow back every round, closing the path behind whoever made it.
      effects: [{ trigger: round, to: user, effects: [{ block: strands }] }]
