name: Shock
like: attackPower
icon: lightning-helix
system:
  description: <p>A jolt that scrambles the nerves and leaves no wound. A target who fails the save is Dazed, for a round at level I and 1d4 rounds at level II. From level III it is Stunned for a round instead.</p><p>It does nothing to a machine, to anyone immune to level drain, or to what cannot be stunned, such as an ooze or a plant.</p>
  provokes: false
  energy: 3 * level
  range: 60 + 10 * characterLevel
  attack: touch
  save: fortitude
  values:
    nerveless: immuneTo(levelDrain) || immuneTo(stunned)
  choices:
    jolt:
      name: Effect
      requires: level >= 4 && (longStun || knockout)
      options:
        prolongs: { name: Long stun, requires: longStun }
        knocksOut: { name: Knock out, requires: knockout }
        brief: Brief stun
    coverage:
      name: Aim
      requires: wide
      options:
        lingers: { name: Fill the area and linger, requires: lingering }
        burst: Fill the area
        single: One target
  blocks:
    jolt:
      - { condition: dazed, when: level < 3, rounds: "byLevel(1, 1d4)" }
      - { condition: stunned, when: level >= 3 && !knocksOut, rounds: "prolongs ? 1d4 : 1" }
      - { condition: unconscious, when: knocksOut, rounds: 1 }
      - { condition: dazed, when: knocksOut, rounds: 2 + 1d4 }
  effects:
    - { tell: The target is immune to it., when: nerveless, secret: true }
    - { block: jolt, when: "!lingers && !nerveless" }
  evolutions:
    longStun: At full strength, the stun can last several rounds.
    knockout: At full strength, the jolt can leave its victim briefly Unconscious, and Dazed on coming round.
    wide:
      name: Radius
      text: You can shock everyone around a point, with no roll to hit.
      effects: [{ like: nearby, when: burst || lingers, attack: none }]
    lingering:
      text: The area stays charged and shocks whoever walks in. A victim starts to recover only when it is out, or the charge is gone.
      requires: wide
      effects:
        - { kind: patch, when: lingers, save: none, dc: 8 + ranks + level }
        - kind: zone
          when: lingers
          rounds: 1 + 1d4
          effects:
            - like: fortitudeSave
              when: "!nerveless"
              failure:
                - { condition: dazed, when: level < 3, tied: true }
                - { condition: stunned, when: level >= 3 && !knocksOut, tied: true }
                - { condition: unconscious, when: knocksOut, tied: true }
                - { trigger: expiry, effects: [{ block: jolt }] }
