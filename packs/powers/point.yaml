name: Point
type: power
folder: Attack
icon: [barbed-star, "#b0441a"]
system:
  description: <p>A mote of energy appears where you choose and strikes at once. It stays while you concentrate and pay, and you spend your own actions to steer it and strike again. Any solid barrier stops it until it burns through.</p>
  group: attack
  action: standard
  energy: 2 * level
  upkeep: "lurking ? 0 : 2 * level"
  concentration: true
  several: true
  range: 55 + 5 * level
  shape: spot
  choices:
    - id: extras
      name: Options
      style: many
      requires: empowered || proximity
      options:
        - { id: charged, name: Carry another power, requires: empowered }
        - { id: lurking, name: Lie in wait, requires: proximity }
    - { id: payload, name: Power carried, style: power, requires: empowered }
  effects:
    - kind: summon
      to: user
      when: "!lurking"
      name: Point
      headline: true
      points: "1000"
      speed: 55 + 5 * level
      sizeStep: "-4"
      effects:
        - kind: trigger
          on: action
          name: First strike
          directed: true
          provided: "!rounds && (!userHas(incorporeal) || has(incorporeal))"
          every: "1"
          range: "5"
          headline: true
          effects: &strike
            - kind: roll
              type: attack
              touch: true
              bonus: ranks + dex
              headline: true
              success:
                - { kind: damage, when: "!charged", amount: (level + 1)d4 }
                - &deliver { kind: invoke, when: charged, power: $payload, level: level - 1 }
                - { kind: negate, when: charged, to: bearer, what: own }
        - {
            kind: trigger,
            on: action,
            name: Strike,
            action: standard,
            directed: true,
            provided: "(!userHas(incorporeal) || has(incorporeal))",
            range: "5",
            effects: *strike,
          }
        - kind: trigger
          on: action
          name: Steer
          action: move
          directed: true
          range: "1000"
          effects: [{ kind: move, to: bearer, how: chase, feet: 55 + 5 * level }]
        - &phase
          kind: trigger
          when: ghost
          on: action
          name: Phase
          action: move
          directed: true
          effects:
            - { kind: grant, what: incorporeal, rounds: "1" }
            - { kind: modifier, stat: ghostTouch, rounds: "1" }
            - {
                kind: tell,
                text: "For a round it can be moved through solid things, and can harm only what is also out of phase.",
              }
        - &detonation
          kind: trigger
          when: blastPoint
          on: expiry
          effects:
            - { kind: roll, radius: "10", save: reflex, dc: "15", failure: [{ kind: damage, amount: 3d6 }] }
            - {
                kind: roll,
                radius: "10",
                save: fortitude,
                dc: "14",
                failure: [{ kind: condition, condition: dazed, rounds: "1" }],
              }
  evolutions:
    - id: empowered
      name: Empowered
      text: A point can carry another of your powers, at a lower level and its own cost, in place of its damage. Delivering it uses the point up.
    - id: blastPoint
      name: Blast Point
      text: When a point ends it explodes, hurting and dazing those nearby.
    - id: ghost
      name: Ghost Point
      text: A point can slip out of phase to pass through a barrier, and harms nothing solid that round.
    - id: proximity
      name: Proximity Point
      text: A point can wait by itself for a while, and goes for the first enemy to come near. It is slower then, and can be destroyed.
      effects:
        - { kind: patch, when: lurking, field: concentration, value: "0" }
        - { kind: patch, when: lurking, field: duration, value: 1d4 + 2 * level }
        - { kind: patch, when: lurking, field: shape, value: circle }
        - { kind: patch, when: lurking, field: size, value: "10" }
        - { kind: patch, when: lurking, field: affects, value: enemies }
        - { kind: pool, to: user, when: lurking, layer: store, points: "1", stays: true }
        - kind: summon
          to: user
          when: lurking
          name: Proximity Point
          points: 10 + 5 * level
          defense: "18"
          speed: "30"
          sizeStep: "-2"
          effects:
            - kind: trigger
              on: action
              name: Pursue
              action: standard
              provided: "(!userHas(incorporeal) || has(incorporeal))"
              range: "35"
              effects:
                - { kind: move, to: bearer, how: chase, feet: "30" }
                - kind: roll
                  type: attack
                  touch: true
                  bonus: "6"
                  success:
                    - { kind: damage, when: "!charged", amount: (level + 1)d4 }
                    - *deliver
            - *phase
            - *detonation
        - kind: zone
          when: lurking
          newcomers: true
          effects:
            - {
                kind: roll,
                when: pool,
                type: attack,
                touch: true,
                bonus: "6",
                success: [{ kind: damage, when: "!charged", amount: (level + 1)d4 }, *deliver],
              }
            - { kind: negate, when: pool && (charged || blastPoint), to: bearer, what: own }
            - { kind: resource, when: pool, to: bearer, resource: pool, amount: "-1" }
