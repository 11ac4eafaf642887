name: Blink
like: movementPower
icon: [teleport, "#6a4fa3"]
system:
  description: <p>You are somewhere else, nearby, without crossing the space between. A spot in sight is sure. One that you cannot see takes a check, and a bad miss is dangerous.</p>
  narration: You keep your momentum, so a blink does not break a fall.
  action: move
  energy: 4 + 2 * level
  range: 15 + 15 * level
  shape: spot
  throughWalls: true
  choices:
    - id: familiarity
      name: If the spot is out of sight
      options:
        - { id: unknown, value: "30" }
        - { id: known, value: "25" }
        - { id: memorized, value: "15" }
    - id: extras
      name: Options
      style: many
      requires: blinkAttack
      options: [{ id: ambush, name: Appear behind a target }]
  blocks:
    riskMishap: [{ like: mishapRoll, when: natural == 1 || check <= familiarity - 5 }]
  effects:
    - { kind: move, when: "!ambush && !unseen", how: teleport }
    - like: check
      when: "!ambush && unseen"
      name: Blink
      bonus: ranks + level
      dc: familiarity
      failure: [{ kind: block, name: riskMishap }]
      success:
        - { kind: block, name: riskMishap }
        - { kind: move, when: "!result", how: teleport, collision: [{ kind: block, name: arriveInSolid }] }
    - { kind: turn, when: "!ambush && moved", what: provoke, amount: "14" }
  evolutions:
    - id: blinkDefense
      text: Once a round you can try to blink a step aside from a melee blow that would hit. It is offered on your row of the card.
      effects:
        - like: reactionToAttack
          name: Blink aside
          every: "1"
          energy: 4 + 2 * level
          provided: melee
          effects:
            - like: check
              name: Blink
              bonus: ranks + level
              dc: incoming
              success: [{ kind: negate, what: attack }, { kind: move, how: sidestep }]
    - id: blinkAttack
      text: You can appear behind a target, who is off guard for one melee attack unless it reacts in time.
      effects:
        - { kind: patch, when: ambush, shape: none, throughWalls: "0", recovery: "1" }
        - like: userCheck
          when: ambush
          name: Blink
          bonus: ranks + level
          dc: 15 + 2 * floor(distance / 50)
          success:
            - { kind: move, to: user, how: behind }
            - like: reflexSave
              when: "!collided"
              dc: check
              failure:
                - { kind: condition, condition: flatfooted, tied: true, rounds: "1" }
                - { like: endsWhen, on: contact, rounds: "1" }
