name: Crystal Production
like: rangedApPower
icon: crystal-growth
templates:
  growth: { kind: summon, points: 5 * aps, defense: 5, effects: [{ block: crystal }] }
  filled: { count: spacesFilled, to: user, start: spaces, most: spaces }
system:
  description: <p>You grow crystal, or stone, out of the air. What you make has your APs as its BODY and lasts your APs of time. All of it together may fill your APs of volume. Sound and vibration meet its RV 2 columns lower. Whoever is sealed inside may run out of air.</p><p><strong>Ruling.</strong> The uses are ours. A space of wall or bridge takes 25 cubic feet, and you can always have one. Crystal has 5 points for each AP. A casing holds its victim Immobile until it is broken. Unless it is porous, it keeps gas out and holds 3 + Con modifier minutes of air. A weapon adds your APs to your damage. Ubiquitous Source is +2 FC.</p>
  aps: 8
  link: str
  apType: both
  baseCost: 20
  factorCost: 8
  group: alteration
  several: true
  choices:
    use:
      name: Make
      options:
        wall: A wall
        bridge: A bridge or floor
        casing: A casing around someone
        blade: A weapon
        shards: A hail of shards
        slide: { name: A slide, requires: sliding }
    spaces:
      style: number
      requires: wall || bridge
      picked: 3
      total: "min(40, max(1, apVolume(aps) / 25) - (ubiquitous ? 0 : counted))"
    tint:
      name: Your crystal is
      when: learn
      requires: "!selectivelyOpaque"
      options: { transparent, clouded: Opaque }
    finish:
      style: many
      requires: (wall || bridge || casing) && (selectivelyOpaque || selectivelyPorous || enduring)
      options:
        opaque: { requires: selectivelyOpaque }
        breathing: { name: Porous, requires: selectivelyPorous }
        lasting: { name: Permanent, requires: enduring }
  values:
    airtight: "!porous && !breathing"
    air: 10 * max(0, 3 + targetCon)
  blocks:
    crystal:
      - { modifier: apBody, amount: aps - 2 }
      - { modifier: rvShift, amount: -2, only: "sonic, vibration", bonusType: stacking }
      - { modifier: rvShift, when: porous || breathing, amount: -1, bonusType: stacking }
  effects:
    - { kind: patch, when: wall || bridge, shape: squares, size: spaces }
    - { kind: patch, when: blade || slide, reach: self, several: 0 }
    - { kind: patch, when: casing || shards, aggressive: 1 }
    - { kind: patch, when: lasting, action: full }
    - { kind: patch, when: "!lasting && !shards", duration: apRounds(aps) }
    - { like: filled, when: (wall || bridge) && !lasting && spaces >= 1 }
    - { like: filled, when: (wall || bridge) && lasting && spaces >= 1, rounds: apRounds(aps) }
    - like: growth
      when: wall
      to: user
      name: Crystal wall
      place: area
      blocks: true
      opaque: opaque || clouded
    - { like: growth, when: bridge, to: user, name: Crystal span, place: area }
    - like: apStrike
      when: casing
      success:
        - { like: growth, name: Crystal casing, place: target }
        - heldFast
        - { like: blinded, when: opaque || clouded, tied: true }
        - { grant: immunity, when: airtight, name: gas }
        - { block: suffocation, when: airtight && !immuneTo(suffocation) && !immuneTo(vacuum) }
    - { modifier: damage, when: blade, amount: aps }
    - { like: apStrike, when: shards, success: [{ damage: 5 * raps, damageType: piercing }] }
    - { modifier: speedFeet, when: slide, amount: "max(0, apFeet(min(8, aps)) - 30)" }
  evolutions:
    selectivelyOpaque:
      kind: bonus
      base: 5
      text: You choose, each time and for each part, whether it can be seen through.
    porous:
      kind: limitation
      factor: -1
      text: Air passes through your crystal, and its RV is a column lower.
    selectivelyPorous:
      kind: bonus
      factor: 1
      requires: "!porous"
      requisite: not being Porous
      text: You choose each time whether it is porous.
    sliding: { kind: bonus, factor: 1, text: "You skate along on crystal at your APs of speed, up to 8." }
    enduring:
      name: Permanent
      kind: bonus
      factor: 3
      text: With a full action you make something that stays. It stops counting against your volume when it would have gone.
    ubiquitous:
      name: Ubiquitous Source
      kind: bonus
      factor: 2
      text: You need no air, and your volume limits each use and not their sum.
