name: Jump
like: movementPower
icon: [jump-across, "#6a4fa3"]
templates:
  rebound:
    kind: roll
    type: check
    name: Rebound
    bonus: ranks + dex
    failure: [{ kind: condition, condition: prone }]
system:
  description: <p>For one move you leap much further than your legs should allow, and from a shorter run.</p>
  action: move
  energy: 2 + level
  duration: "1"
  reach: self
  choices:
    - id: extras
      name: Options
      style: many
      requires: longJump
      options: [{ id: soaring, name: Land next round }]
    - { id: surfaces, name: Surfaces to spring off, style: number, total: "6", requires: pinball }
  effects:
    - { kind: modifier, stat: jump, amount: 5 * level }
    - { kind: modifier, stat: runUp, amount: -10 * level }
    - { kind: turn, what: stride }
  evolutions:
    - id: longJump
      text: You stay in the air until your next turn and cover twice the ground, but are off guard all the way.
      effects:
        - { kind: modifier, when: soaring, stat: speed, amount: "1" }
        - { kind: condition, when: soaring, condition: flatfooted, tied: true }
    - id: pinball
      text: You spring from surface to surface in a tight space. Each is harder than the last, and a slip leaves you prone.
      effects:
        - { like: rebound, when: surfaces >= 1, dc: "16" }
        - { like: rebound, when: surfaces >= 2 && check >= 16, dc: "17" }
        - { like: rebound, when: surfaces >= 3 && check >= 17, dc: "18" }
        - { like: rebound, when: surfaces >= 4 && check >= 18, dc: "19" }
        - { like: rebound, when: surfaces >= 5 && check >= 19, dc: "20" }
        - { like: rebound, when: surfaces >= 6 && check >= 20, dc: "21" }
