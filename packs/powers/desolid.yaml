name: Desolid
like: alterationPower
icon: [ghost, "#2c7a4b"]
system:
  description: <p>You slip out of phase and drift through the air and through matter for as long as you pay. You and the solid world cannot hurt each other, except by the one weakness that you chose on learning it.</p><p>If it ends while you are inside something, you are thrown clear, stunned and perhaps hurt, and lose the power for hours. Where the map does not show that, take the Ejected action.</p>
  narration: The GM says which walls are energized, or made of your weakness, and so bar the way.
  action: move
  energy: level
  upkeep: level
  reach: self
  choices:
    - id: weakness
      when: learn
      picked: fire
      options:
        - { id: fire }
        - { id: cold }
        - { id: electricity }
        - { id: sonic }
        - { id: light }
        - { id: gas }
        - { id: magic }
        - { id: iron, name: Cold iron }
        - { id: silver }
        - { id: gold }
        - { id: glass }
    - id: extent
      name: Phase
      requires: partial
      options: [{ id: whole, name: Whole body }, { id: limb, name: One part }]
  blocks:
    ejected:
      - like: fortitudeSave
        dc: "15"
        failure: [{ kind: damage, amount: 2d6, harm: piercing, dr: ignored, onSave: negates }]
      - { kind: condition, condition: stunned, rounds: 1d4 }
      - { kind: negate, what: power, rounds: 600 * 1d4 }
  effects:
    - { kind: grant, when: "!limb", what: incorporeal, name: $weakness }
    - { kind: grant, when: "!limb", what: flight, amount: "20" }
    - { kind: modifier, when: "!limb", stat: maneuverability, amount: "5" }
    - like: onExpiry
      effects:
        - { kind: move, when: "!limb", how: eject, collision: [{ kind: block, name: ejected }] }
        - like: involuntaryAction
          when: "!collided"
          name: Ejected
          rounds: "1"
          effects:
            - { kind: tell, text: The GM puts the token in the nearest open space. }
            - { kind: block, name: ejected }
            - { like: ends }
  evolutions:
    - id: affectSolid
      text: You can handle and strike solid things while out of phase.
      effects: [{ kind: modifier, stat: ghostTouch, amount: "1" }]
    - id: partial
      name: Partial Desolidify
      text: You can phase just a hand or some other part, and stay solid otherwise.
      requires: affectSolid
      requisite: Affect Solid
      effects: [{ kind: tell, when: limb, text: "One part is out of phase, and the rest stays solid." }]
    - id: defensive
      name: Defensive Desolidify
      text: When you see a hit coming, pay for a round and match the attack roll with a power check to let it pass through you. This is no use against your weakness.
      requires: partial
      requisite: Partial Desolidify
      effects:
        - like: reactionToAttack
          name: Phase out
          energy: level
          provided: "!using($weakness) && !has(incorporeal) && sensesAttacker && !has(flatfooted) && !has(defenseless)"
          effects:
            - like: check
              name: Desolid
              bonus: ranks + level
              dc: incoming
              success: [{ kind: negate, what: attack }]
