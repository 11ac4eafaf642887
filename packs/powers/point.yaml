name: Point
like: attackPower
icon: barbed-star
templates:
  aimed: { trigger: action, directed: true, range: 5, effects: [{ block: strike }] }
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
    extras:
      like: extras
      requires: empowered || proximity
      options:
        charged: { name: Carry another power, requires: empowered }
        lurking: { name: Lie in wait, requires: proximity }
    payload: { name: Power carried, style: power, requires: empowered }
  blocks:
    sting:
      - { damage: (level + 1)d4, when: "!charged", headline: true }
      - { invoke: $payload, when: charged, level: level - 1 }
    nature:
      - { like: moveAction, when: ghost, name: Phase, directed: true, effects: [{ block: phase }] }
      - { trigger: expiry, when: blastPoint, effects: [{ block: detonate }] }
    strike:
      - like: rangedAttack
        touch: true
        success: [{ block: sting }, { like: ends, when: charged, to: bearer }]
  effects:
    - summon: Point
      to: user
      when: "!lurking"
      points: 1000
      speed: 55 + 5 * level
      sizeStep: -4
      effects:
        - { like: aimed, name: First strike, provided: "!rounds && canTouch", every: 1 }
        - { like: aimed, name: Strike, action: standard, provided: canTouch }
        - like: standardAction
          name: Burn through
          directed: true
          effects: [{ kind: object, feet: 5, effects: [{ damage: (level + 1)d4 }] }]
        - like: moveAction
          name: Steer
          directed: true
          range: 1000
          effects: [{ move: chase, to: bearer, feet: 55 + 5 * level }]
        - { block: nature }
  evolutions:
    empowered: A point can carry another of your powers, at a lower level and its own cost, in place of its damage. Delivering it uses the point up.
    blastPoint: When a point ends it explodes, hurting and dazing those nearby.
    ghost:
      name: Ghost Point
      text: A point can slip out of phase to pass through a barrier, and harms nothing solid that round.
    proximity:
      name: Proximity Point
      text: A point can wait by itself for a while, and goes for the first enemy to come near. It is slower then, and can be destroyed.
      effects:
        - { like: nearby, when: lurking, concentration: 0, duration: 1d4 + 2 * level, affects: enemies }
        - { count: armed, to: user, when: lurking, start: 1, most: 1 }
        - summon: Proximity Point
          to: user
          when: lurking
          points: 10 + 5 * level
          defense: 18
          speed: 30
          sizeStep: -2
          effects:
            - like: standardAction
              name: Pursue
              provided: canTouch
              range: 35
              effects:
                - { move: chase, to: bearer, feet: 30 }
                - { roll: attack, touch: true, bonus: 6, success: [{ block: sting }] }
            - { block: nature }
        - kind: zone
          when: lurking
          effects:
            - { roll: attack, when: armed && entering, touch: true, bonus: 6, success: [{ block: sting }] }
            - { like: ends, when: armed && (charged || blastPoint) && entering, to: bearer }
            - { count: armed, when: armed && entering, to: bearer, add: -1 }
