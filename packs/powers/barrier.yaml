name: Barrier
like: defensePower
icon: [stone-wall, "#1f6a8c"]
system:
  description: <p>You set a see-through wall nearby, with a token of its own. It bars the way and gives cover until it is broken or runs out. If an area breaks through, those behind it gain +2 to +8 on their saves, by how far it surrounds them.</p><p>More energy makes it larger or longer-lived, or raises further walls that each stand or fall alone.</p>
  energy: (5 + 5 * doublings + 2 * (prolonged + wider + taller)) * (1 + extraWalls)
  duration: (1 + 2 * level + 2 * prolonged) * (1 + (doublings > 0)) * (1 + (doublings > 1)) * (1 + (doublings > 2)) * (1 + (doublings > 3)) * (1 + (doublings > 4))
  several: true
  range: "10"
  shape: spot
  choices:
    - id: build
      name: Form
      options:
        - { id: wall }
        - { id: shield, name: Personal shield, requires: personalShield }
        - { id: interceptor, requires: interceptors }
        - { id: sphere, name: Bubble, requires: bubble }
        - { id: dome, name: Expanded bubble, requires: expandedBubble }
    - { id: prolonged, name: Extra pairs of rounds, style: number }
    - { id: doublings, name: Doublings of the duration, style: number, total: "5" }
    - { id: wider, name: Extra 5 feet across, style: number, total: "20", requires: wall }
    - { id: taller, name: Extra 5 feet of height, style: number, total: "20", requires: wall }
    - { id: extraWalls, style: number, total: "9", requires: wall }
    - id: hardened
      name: Optimized against
      requires: optimized && (wall || dome)
      options:
        - { id: neither, value: "0" }
        - { id: vsPhysical, name: Physical damage, value: "1" }
        - { id: vsEnergy, name: Energy damage, value: "1" }
  values:
    air: 10 * max(0, 3 + targetCon)
  blocks:
    sealing:
      - { kind: block, name: suffocation, when: "!immuneTo(suffocation) && !immuneTo(vacuum)" }
      - { kind: grant, what: immunity, name: gas }
      - { kind: grant, what: immunity, name: vacuum }
    hardening:
      - { kind: pool, when: vsPhysical, layer: armor, points: "1000", perHit: 2 * level, only: physical }
      - { kind: pool, when: vsEnergy, layer: armor, points: "1000", perHit: 2 * level, only: energy }
  effects:
    - { kind: patch, when: "!wall", reach: self, shape: none, several: "0" }
    - kind: summon
      when: wall
      name: Barrier
      count: 1 + extraWalls
      points: 10 * level
      dr: "hardened ? 0 : level"
      across: "(level >= 3 ? 10 : 5) + 5 * wider"
      blocks: true
      effects:
        - { kind: block, name: hardening }
        # A wall of energy stops even those who are out of phase.
        - { kind: modifier, stat: ghostTouch }
        - { kind: grant, when: gel, what: yielding }
    - { kind: tell, when: wall, text: "It stands {(level >= 3 ? 10 : 5) + 5 * taller} feet high." }
  evolutions:
    - id: personalShield
      text: The barrier can ride on your arm as cover, while you move no faster than a walk. It is better in a round that you spend crouched and still.
      effects:
        - { kind: modifier, when: shield, stat: cover, amount: "2" }
        - kind: trigger
          when: shield
          on: moves
          provided: moveActions > 1
          effects: [{ kind: modifier, stat: cover, amount: "-2", rounds: "1" }]
        - like: moveAction
          when: shield
          name: Crouch
          provided: "!feetThisTurn"
          effects:
            - { kind: modifier, stat: cover, amount: "3", rounds: "1" }
            - { like: endsWhen, on: moves, rounds: "1" }
    - id: interceptors
      text: A darting shield circles you. Give up an attack and beat an attacker's roll, and the hit must break the shield before it reaches you.
      requires: ranksIn(seeker) >= 1
      requisite: 1 rank in Seeker
      effects:
        - { kind: count, when: interceptor, name: strength, start: 10 * level, most: 10 * level }
        - kind: trigger
          when: interceptor
          on: attacked
          name: Intercept
          asks: true
          action: standard
          provided: "!area"
          effects:
            - like: check
              name: Interceptor
              bonus: ranks + dex
              dc: incoming + 1
              success:
                - { kind: grant, name: Intercepting }
                - { kind: pool, layer: barrier, points: strength + level, stays: true }
                - { like: endsWhenHurt }
                - { like: endsWhen, on: targeted }
        - kind: trigger
          when: interceptor
          on: hurt
          provided: has(intercepting)
          effects:
            - { kind: count, name: strength, add: "-min(strength, max(0, incoming - level))" }
            - { like: ends, when: strength <= 0 }
    - id: optimized
      name: Optimized Barrier
      text: A wall or expanded bubble can have twice the DR against physical damage or against energy, and none against the other.
    - id: gel
      name: Gel Barrier
      text: The barrier still stops attacks, but a creature that takes its time can ease through, as its whole turn.
    - id: sealed
      name: Sealed Barrier
      text: The barrier is airtight wherever it meets a surface.
      narration: The GM decides whether a wall closes off a room.
      effects:
        - { kind: block, when: sphere, name: sealing }
        - kind: tell
          when: sphere || dome
          text: The air lasts {max(0, 3 + con)} minutes for the maker, and 3 + Con modifier for anyone else inside.
    - id: bubble
      text: The barrier can be a loose sphere around you, which takes every hit first. Its points include its DR.
      effects:
        - { kind: pool, when: sphere, layer: barrier, points: 11 * level }
        - kind: trigger
          when: sphere
          on: hurt
          provided: absorbed
          effects: [{ kind: resource, resource: pool, amount: "min(level, absorbed)" }]
    - id: expandedBubble
      text: The sphere can be large enough for you and two companions. It has its own token, and covers those inside until it breaks.
      requires: bubble
      requisite: Bubble
      effects:
        - { kind: patch, when: dome, shape: circle, size: "5", friendly: "1" }
        - kind: summon
          when: dome
          to: user
          name: Bubble
          points: 10 * level
          dr: "hardened ? 0 : level"
          across: "10"
          effects: [{ kind: block, name: hardening }]
        - kind: zone
          when: dome
          follows: summons
          effects:
            - { kind: modifier, when: "!construct", stat: cover, amount: "4" }
            - { kind: block, when: sealed && !construct, name: sealing }
        - { kind: tell, when: dome && sealed, to: user, text: Each occupant after the third halves the air. }
