name: Point
like: attackPower
icon: [barbed-star, "#b0441a"]
templates:
  phasing:
    kind: trigger
    when: ghost
    on: action
    name: Phase
    action: move
    directed: true
    effects: [{ kind: block, name: phase }]
system:
  description: <p>A mote of energy appears where you choose and strikes at once. It stays while you concentrate and pay, and you spend your own actions to steer it and strike again. Any solid barrier stops it until it burns through.</p>
  action: standard
  energy: 2 * level
  upkeep: "lurking ? 0 : 2 * level"
  concentration: true
  several: true
  range: 55 + 5 * level
  shape: spot
  values:
    canTouch: "!userHas(incorporeal) || has(incorporeal)"
  choices:
    - id: extras
      name: Options
      style: many
      requires: empowered || proximity
      options:
        - { id: charged, name: Carry another power, requires: empowered }
        - { id: lurking, name: Lie in wait, requires: proximity }
    - { id: payload, name: Power carried, style: power, requires: empowered }
  blocks:
    sting:
      - { kind: damage, when: "!charged", amount: (level + 1)d4, headline: true }
      - { kind: invoke, when: charged, power: $payload, level: level - 1 }
    detonation: [{ like: onExpiry, when: blastPoint, effects: [{ kind: block, name: detonate }] }]
    strike:
      - like: rangedAttack
        touch: true
        success: [{ kind: block, name: sting }, { like: ends, when: charged, to: bearer }]
  effects:
    - kind: summon
      to: user
      when: "!lurking"
      name: Point
      points: "1000"
      speed: 55 + 5 * level
      sizeStep: "-4"
      effects:
        - like: freeAction
          name: First strike
          directed: true
          provided: "!rounds && canTouch"
          every: "1"
          range: "5"
          effects: [{ kind: block, name: strike }]
        - like: standardAction
          name: Strike
          directed: true
          provided: canTouch
          range: "5"
          effects: [{ kind: block, name: strike }]
        - like: standardAction
          name: Burn through
          directed: true
          effects: [{ kind: object, feet: "5", effects: [{ kind: damage, amount: (level + 1)d4 }] }]
        - like: moveAction
          name: Steer
          directed: true
          range: "1000"
          effects: [{ kind: move, to: bearer, how: chase, feet: 55 + 5 * level }]
        - { like: phasing }
        - { kind: block, name: detonation }
  evolutions:
    - id: empowered
      text: A point can carry another of your powers, at a lower level and its own cost, in place of its damage. Delivering it uses the point up.
    - { id: blastPoint, text: "When a point ends it explodes, hurting and dazing those nearby." }
    - id: ghost
      name: Ghost Point
      text: A point can slip out of phase to pass through a barrier, and harms nothing solid that round.
    - id: proximity
      name: Proximity Point
      text: A point can wait by itself for a while, and goes for the first enemy to come near. It is slower then, and can be destroyed.
      effects:
        - { like: nearby, when: lurking, concentration: "0", duration: 1d4 + 2 * level, affects: enemies }
        - { kind: count, to: user, when: lurking, name: armed, start: "1", most: "1" }
        - kind: summon
          to: user
          when: lurking
          name: Proximity Point
          points: 10 + 5 * level
          defense: "18"
          speed: "30"
          sizeStep: "-2"
          effects:
            - like: standardAction
              name: Pursue
              provided: canTouch
              range: "35"
              effects:
                - { kind: move, to: bearer, how: chase, feet: "30" }
                - kind: roll
                  type: attack
                  touch: true
                  bonus: "6"
                  success: [{ kind: block, name: sting }]
            - { like: phasing }
            - { kind: block, name: detonation }
        - kind: zone
          when: lurking
          effects:
            - kind: roll
              when: (armed) && entering
              type: attack
              touch: true
              bonus: "6"
              success: [{ kind: block, name: sting }]
            - { like: ends, when: (armed && (charged || blastPoint)) && entering, to: bearer }
            - { kind: count, when: (armed) && entering, to: bearer, name: armed, add: "-1" }
