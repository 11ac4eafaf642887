name: Desolid
like: alterationPower
icon: ghost
system:
  description: <p>You slip out of phase and drift through the air and through matter for as long as you pay. You and the solid world cannot hurt each other, except by the one weakness that you chose on learning it.</p><p>If it ends while you are inside something, you are thrown clear, stunned and perhaps hurt, and lose the power for hours. Where the map does not show that, take the Ejected action.</p>
  narration: The GM says which walls are energized, or made of your weakness, and so bar the way.
  action: move
  energy: level
  upkeep: level
  reach: self
  choices:
    weakness:
      when: learn
      picked: fire
      options: { fire, cold, electricity, sonic, light, gas, magic, iron: Cold iron, silver, gold, glass }
    extent: { name: Phase, requires: partial, options: { whole: Whole body, limb: One part } }
  blocks:
    ejected:
      - like: fortitudeSave
        dc: 15
        failure: [{ damage: 2d6, harm: piercing, dr: ignored, onSave: negates }]
      - { condition: stunned, rounds: 1d4 }
      - { negate: power, rounds: 600 * 1d4 }
  effects:
    - { grant: incorporeal, when: "!limb", name: $weakness }
    - { grant: flight, when: "!limb", amount: 20 }
    - { modifier: maneuverability, when: "!limb", amount: 5 }
    - trigger: expiry
      effects:
        - { move: eject, when: "!limb", collision: [{ block: ejected }] }
        - like: involuntaryAction
          when: "!collided"
          name: Ejected
          rounds: 1
          effects: [{ tell: The GM puts the token in the nearest open space. }, { block: ejected }, ends]
  evolutions:
    affectSolid:
      text: You can handle and strike solid things while out of phase.
      effects: [{ modifier: ghostTouch, amount: 1 }]
    partial:
      name: Partial Desolidify
      text: You can phase just a hand or some other part, and stay solid otherwise.
      requires: affectSolid
      effects: [{ tell: "One part is out of phase, and the rest stays solid.", when: limb }]
    defensive:
      name: Defensive Desolidify
      text: When you see a hit coming, pay for a round and match the attack roll with a power check to let it pass through you. This is no use against your weakness.
      requires: partial
      effects:
        - like: reactionToAttack
          name: Phase out
          energy: level
          provided: "!using($weakness) && !has(incorporeal) && sensesAttacker && !has(flatfooted) && !has(defenseless)"
          effects:
            - { like: powerCheck, name: Desolid, dc: incoming, success: [{ negate: attack }] }
