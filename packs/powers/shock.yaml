name: Shock
like: attackPower
icon: [lightning-helix, "#b0441a"]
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
    - id: jolt
      name: Effect
      requires: level >= 4 && (longStun || knockout)
      options:
        - { id: prolongs, name: Long stun, requires: longStun }
        - { id: knocksOut, name: Knock out, requires: knockout }
        - { id: brief, name: Brief stun }
    - id: coverage
      name: Aim
      requires: wide
      options:
        - { id: lingers, name: Fill the area and linger, requires: lingering }
        - { id: burst, name: Fill the area }
        - { id: single, name: One target }
  blocks:
    jolt:
      - { kind: condition, when: level < 3, condition: dazed, rounds: "byLevel(1, 1d4)" }
      - { kind: condition, when: level >= 3 && !knocksOut, condition: stunned, rounds: "prolongs ? 1d4 : 1" }
      - { kind: condition, when: knocksOut, condition: unconscious, rounds: "1" }
      - { kind: condition, when: knocksOut, condition: dazed, rounds: 2 + 1d4 }
  effects:
    - { kind: tell, when: nerveless, secret: true, text: The target is immune to it. }
    - { kind: block, when: "!lingers && !nerveless", name: jolt }
  evolutions:
    - { id: longStun, text: "At full strength, the stun can last several rounds." }
    - id: knockout
      text: At full strength, the jolt can leave its victim briefly Unconscious, and Dazed on coming round.
    - id: wide
      name: Radius
      text: You can shock everyone around a point, with no roll to hit.
      effects: [{ like: nearby, when: burst || lingers, attack: none }]
    - id: lingering
      text: The area stays charged and shocks whoever walks in. A victim starts to recover only when it is out, or the charge is gone.
      requires: wide
      requisite: Radius
      effects:
        - { kind: patch, when: lingers, save: none, dc: 8 + ranks + level }
        - kind: zone
          when: lingers
          rounds: 1 + 1d4
          effects:
            - like: fortitudeSave
              when: "!nerveless"
              failure:
                - { kind: condition, when: level < 3, condition: dazed, tied: true }
                - { kind: condition, when: level >= 3 && !knocksOut, condition: stunned, tied: true }
                - { kind: condition, when: knocksOut, condition: unconscious, tied: true }
                - { like: onExpiry, effects: [{ kind: block, name: jolt }] }
