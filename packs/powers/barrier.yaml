name: Barrier
like: defensePower
icon: stone-wall
system:
  description: <p>You set a see-through wall nearby, with a token of its own. It bars the way and gives cover until it is broken or runs out. If an area breaks through, those behind it gain +2 to +8 on their saves, by how far it surrounds them.</p><p>More energy makes it larger or longer-lived, or raises further walls that each stand or fall alone.</p>
  energy: (5 + 5 * doublings + 2 * (prolonged + wider + taller)) * (1 + extraWalls)
  duration: (1 + 2 * level + 2 * prolonged) * (1 + (doublings > 0)) * (1 + (doublings > 1)) * (1 + (doublings > 2)) * (1 + (doublings > 3)) * (1 + (doublings > 4))
  several: true
  range: 10
  shape: spot
  choices:
    build:
      name: Form
      options:
        wall:
        shield: { name: Personal shield, requires: personalShield }
        interceptor: { requires: interceptors }
        sphere: { name: Bubble, requires: bubble }
        dome: { name: Expanded bubble, requires: expandedBubble }
    prolonged: { name: Extra pairs of rounds, style: number }
    doublings: { name: Doublings of the duration, style: number, total: 5 }
    wider: { name: Extra 5 feet across, style: number, total: 20, requires: wall }
    taller: { name: Extra 5 feet of height, style: number, total: 20, requires: wall }
    extraWalls: { style: number, total: 9, requires: wall }
    hardened:
      name: Optimized against
      requires: optimized && (wall || dome)
      options:
        neither: 0
        vsPhysical: { name: Physical damage, value: 1 }
        vsEnergy: { name: Energy damage, value: 1 }
  values:
    air: 10 * max(0, 3 + targetCon)
  blocks:
    sealing:
      - { block: suffocation, when: "!immuneTo(suffocation) && !immuneTo(vacuum)" }
      - { grant: immunity, name: [gas, vacuum] }
    hardening:
      - { pool: armor, when: vsPhysical, points: 1000, perHit: 2 * level, only: physical }
      - { pool: armor, when: vsEnergy, points: 1000, perHit: 2 * level, only: energy }
  effects:
    - { kind: patch, when: "!wall", reach: self, shape: none, several: 0 }
    - summon: Barrier
      when: wall
      count: 1 + extraWalls
      points: 10 * level
      dr: "hardened ? 0 : level"
      across: "(level >= 3 ? 10 : 5) + 5 * wider"
      blocks: true
      effects:
        - { block: hardening }
        # A wall of energy stops even those who are out of phase.
        - { modifier: ghostTouch }
        - { grant: yielding, when: gel }
    - { tell: "It stands {(level >= 3 ? 10 : 5) + 5 * taller} feet high.", when: wall }
  evolutions:
    personalShield:
      text: The barrier can ride on your arm as cover, while you move no faster than a walk. It is better in a round that you spend crouched and still.
      effects:
        - { modifier: cover, when: shield, amount: 2 }
        - trigger: moves
          when: shield
          provided: moveActions > 1
          effects: [{ modifier: cover, amount: -2, rounds: 1 }]
        - like: moveAction
          when: shield
          name: Crouch
          provided: "!feetThisTurn"
          effects: [{ modifier: cover, amount: 3, rounds: 1 }, { like: endsWhen, on: moves, rounds: 1 }]
    interceptors:
      text: A darting shield circles you. Give up an attack and beat an attacker's roll, and the hit must break the shield before it reaches you.
      requires: ranksIn(seeker) >= 1
      requisite: 1 rank in Seeker
      effects:
        - { count: strength, when: interceptor, start: 10 * level, most: 10 * level }
        - trigger: attacked
          when: interceptor
          name: Intercept
          asks: true
          action: standard
          provided: "!area"
          effects:
            - roll: check
              name: Interceptor
              bonus: ranks + dex
              dc: incoming + 1
              success:
                - { kind: grant, name: Intercepting }
                - { pool: barrier, points: strength + level, stays: true }
                - endsWhenHurt
                - { like: endsWhen, on: targeted }
        - trigger: hurt
          when: interceptor
          provided: has(intercepting)
          effects:
            - { count: strength, add: "-min(strength, max(0, incoming - level))" }
            - { like: ends, when: strength <= 0 }
    optimized:
      name: Optimized Barrier
      text: A wall or expanded bubble can have twice the DR against physical damage or against energy, and none against the other.
    gel:
      name: Gel Barrier
      text: The barrier still stops attacks, but a creature that takes its time can ease through, as its whole turn.
    sealed:
      name: Sealed Barrier
      text: The barrier is airtight wherever it meets a surface.
      narration: The GM decides whether a wall closes off a room.
      effects:
        - { block: sealing, when: sphere }
        - tell: The air lasts {max(0, 3 + con)} minutes for the maker, and 3 + Con modifier for anyone else inside.
          when: sphere || dome
    bubble:
      text: The barrier can be a loose sphere around you, which takes every hit first. Its points include its DR.
      effects:
        - { pool: barrier, when: sphere, points: 11 * level }
        - trigger: hurt
          when: sphere
          provided: absorbed
          effects: [{ resource: pool, amount: "min(level, absorbed)" }]
    expandedBubble:
      text: The sphere can be large enough for you and two companions. It has its own token, and covers those inside until it breaks.
      requires: bubble
      effects:
        - { kind: patch, when: dome, shape: circle, size: 5, friendly: 1 }
        - summon: Bubble
          when: dome
          to: user
          points: 10 * level
          dr: "hardened ? 0 : level"
          across: 10
          effects: [{ block: hardening }]
        - kind: zone
          when: dome
          follows: summons
          effects:
            - { modifier: cover, when: "!construct", amount: 4 }
            - { block: sealing, when: sealed && !construct }
        - { tell: Each occupant after the third halves the air., when: dome && sealed, to: user }
