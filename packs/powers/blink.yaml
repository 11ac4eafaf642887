name: Blink
like: movementPower
icon: teleport
system:
  description: <p>You are somewhere else, nearby, without crossing the space between. A spot in sight is sure. One that you cannot see takes a check, and a bad miss is dangerous.</p>
  narration: You keep your momentum, so a blink does not break a fall.
  action: move
  energy: 4 + 2 * level
  range: 15 + 15 * level
  shape: spot
  throughWalls: true
  choices:
    familiarity: { name: If the spot is out of sight, options: { unknown: 30, known: 25, memorized: 15 } }
    extras: { like: extras, requires: blinkAttack, options: { ambush: Appear behind a target } }
  blocks:
    riskMishap: [{ like: mishapRoll, when: natural == 1 || check <= familiarity - 5 }]
  effects:
    - { move: teleport, when: "!ambush && !unseen" }
    - like: powerCheck
      when: "!ambush && unseen"
      name: Blink
      dc: familiarity
      failure: [{ block: riskMishap }]
      success:
        - { block: riskMishap }
        - { move: teleport, when: "!result", collision: [{ block: arriveInSolid }] }
    - { turn: provoke, when: "!ambush && moved", amount: 14 }
  evolutions:
    blinkDefense:
      text: Once a round you can try to blink a step aside from a melee blow that would hit. It is offered on your row of the card.
      effects:
        - like: reactionToAttack
          name: Blink aside
          every: 1
          energy: 4 + 2 * level
          provided: melee
          effects:
            - like: powerCheck
              name: Blink
              dc: incoming
              success: [{ negate: attack }, { move: sidestep }]
    blinkAttack:
      text: You can appear behind a target, who is off guard for one melee attack unless it reacts in time.
      effects:
        - { kind: patch, when: ambush, shape: none, throughWalls: 0, recovery: 1 }
        - like: userCheck
          when: ambush
          name: Blink
          bonus: ranks + level
          dc: 15 + 2 * floor(distance / 50)
          success:
            - { move: behind, to: user }
            - like: reflexSave
              when: "!collided"
              dc: check
              failure:
                - { condition: flatfooted, tied: true, rounds: 1 }
                - { like: endsWhen, on: contact, rounds: 1 }
