name: Jump
like: movementPower
icon: jump-across
templates:
  rebound: { roll: check, name: Rebound, bonus: ranks + dex, failure: [knockedDown] }
system:
  description: <p>For one move you leap much further than your legs should allow, and from a shorter run.</p>
  action: move
  energy: 2 + level
  duration: 1
  reach: self
  choices:
    extras: { like: extras, requires: longJump, options: { soaring: Land next round } }
    surfaces: { name: Surfaces to spring off, style: number, total: 6, requires: pinball }
  effects: [{ modifier: jump, amount: 5 * level }, { modifier: runUp, amount: -10 * level }, { turn: stride }]
  evolutions:
    longJump:
      text: You stay in the air until your next turn and cover twice the ground, but are off guard all the way.
      effects:
        - { modifier: speed, when: soaring, amount: 1 }
        - { condition: flatfooted, when: soaring, tied: true }
    pinball:
      text: You spring from surface to surface in a tight space. Each is harder than the last, and a slip leaves you prone.
      effects:
        - { like: rebound, when: surfaces >= 1, dc: 16 }
        - { like: rebound, when: surfaces >= 2 && check >= 16, dc: 17 }
        - { like: rebound, when: surfaces >= 3 && check >= 17, dc: 18 }
        - { like: rebound, when: surfaces >= 4 && check >= 18, dc: 19 }
        - { like: rebound, when: surfaces >= 5 && check >= 19, dc: 20 }
        - { like: rebound, when: surfaces >= 6 && check >= 20, dc: 21 }
