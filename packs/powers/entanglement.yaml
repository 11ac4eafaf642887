name: Entanglement
like: attackPower
icon: [spider-web, "#b0441a"]
templates:
  strands:
    {
      kind: summon,
      to: user,
      name: Strands,
      place: area,
      points: 20 + 5 * level,
      str: 10 + 2 * level,
      opaque: opaque,
    }
  struggle:
    kind: roll
    type: opposed
    name: Strands' Strength
    trait: str
    userBonus: level
    success: [{ kind: negate, what: own }, { kind: block, name: tear }]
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
    - { id: layout, name: Shape, options: [{ id: disc, name: Circle }, { id: drawn, name: Joined squares }] }
    - { id: narrower, name: 5-foot steps off the radius, style: number, total: level }
  blocks:
    strands: [{ like: strands, when: "!blocking" }]
    wall: [{ like: strands, when: blocking, blocks: true }]
    tear:
      - like: randomRoll
        name: Strands torn
        radius: "2"
        times: construct
        dice: 20 + 5 * level
        success: [{ kind: damage, amount: result, dr: ignored }]
    caught:
      - { like: heldFast }
      - { kind: modifier, stat: attack, amount: -2 - floor(level / 2) }
      - like: fullAction
        name: Escape
        effects:
          - { kind: turn, what: provoke }
          - { like: struggle, trait: "str, escapeArtist" }
    snagged:
      - { kind: grant, what: stuck }
      - kind: tell
        text: The strands bar the way. The only move left is back to a cleared square, and another try takes a full round.
      - { kind: modifier, stat: attack, amount: -2 - floor(level / 2) }
      - like: fullAction
        name: Clear the square
        effects:
          - { kind: turn, what: provoke }
          - { like: struggle }
  effects:
    - { kind: patch, when: drawn, shape: squares, size: "byLevel(13, 29, 49, 81, 113)" }
    - { kind: block, name: strands }
    - { kind: block, name: wall }
    - kind: zone
      follows: summons
      effects:
        - { kind: modifier, when: opaque, stat: cover, amount: "3" }
        - kind: roll
          when: "!entering"
          trait: reflex, fortitude
          failure: [{ kind: block, name: caught }]
        - like: struggle
          when: entering
          success: [{ kind: block, name: tear }]
          failure: [{ kind: block, name: snagged }]
  evolutions:
    - id: opaque
      text: The strands are too thick to see through, and give heavy cover to anyone among them.
    - id: blocking
      text: Attacks cannot cross a square of strands until it is destroyed. One aimed through them carries what is left of its damage from square to square.
    - id: regenerating
      text: Cleared squares grow back every round, closing the path behind whoever made it.
      effects:
        - like: eachRound
          to: user
          effects: [{ kind: block, name: strands }, { kind: block, name: wall }]
