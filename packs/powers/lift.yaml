name: Lift
like: attackPower
icon: [gravitation, "#b0441a"]
system:
  description: <p>You hoist a target off the ground and leave it tumbling, off guard and barely able to aim. It falls when you let go. Concentrating keeps it rising, and extra energy manages a greater weight.</p>
  energy: "(levitate ? 4 : 4 * level) * burden"
  duration: "1"
  attack: touch
  attackBonus: -spotPenalty
  save: reflex
  values:
    strength: 16 + level + 4 * stronger - wide * targets
    liftable: weight <= burden * maxLoad(strength)
    height: "min(20 + 10 * level, ceiling ? ceiling : 1000)"
    kept: "!slamDown && (held || levitate || burden > 1)"
    raised: "!slamDown && liftable"
    tumbling: tumble && liftable
    rise: min(20, height - elevation)
    slammed: slamDown && liftable
  choices:
    - id: handling
      name: Use
      options:
        - { id: tumble, name: Suspend }
        - { id: levitate, name: Levitate an object }
        - { id: slamDown, name: Slam, requires: slam }
    - id: burden
      name: Weight limit
      options:
        - { id: usual, value: "1" }
        - { id: twice, name: ×2, value: "2" }
        - { id: fourfold, name: ×4, value: "4" }
        - { id: eightfold, name: ×8, value: "8" }
    - id: extras
      name: Options
      style: many
      options:
        - { id: held, name: Concentrate to keep it up }
        - { id: wide, name: Area, requires: areaOfEffect }
        - { id: teamed, name: Time a Slam with an ally's Pinball, requires: slam }
    - { id: ceiling, name: Headroom in feet (0 for open sky), style: number }
  blocks:
    pin:
      - like: reflexSave
        when: tumble && moved && ceiling && elevation + moved >= ceiling
        name: Ceiling
        failure: [{ kind: condition, condition: restrained, tied: true }]
  effects:
    - { kind: patch, when: kept, concentration: "1", upkeep: 4 * burden, clears: duration }
    - kind: patch
      when: levitate
      attack: none
      narration: Levitation is for objects, outside combat. They keep their mass, and something else must move them along.
    - { kind: tell, when: "!liftable", text: "Too heavy: this use lifts {burden * maxLoad(strength)} lb." }
    - { kind: tell, to: user, text: "It lifts as Strength {strength}." }
    - { kind: grant, when: raised, name: Lifted }
    - { like: heldFast, when: tumbling }
    - { kind: condition, when: tumbling, condition: flatfooted, tied: true }
    - { kind: modifier, when: tumbling, stat: attack, amount: -2 - 2 * level }
    - { kind: move, when: raised, how: lift, feet: rise }
    - { kind: block, name: pin }
    - like: eachRound
      when: kept && liftable
      provided: "!has(anchored) && elevation < height"
      effects: [{ kind: move, how: lift, feet: rise }, { kind: block, name: pin }]
    - like: moveAction
      when: tumbling
      name: Grab hold
      provided: "!has(anchored)"
      effects:
        - like: reflexSave
          success:
            - { kind: negate, what: condition, name: flatfooted }
            - { kind: grant, name: Anchored }
            - like: eachRound
              effects:
                - { like: reflexSave, failure: [{ kind: condition, condition: flatfooted, rounds: "1" }] }
    - like: moveAction
      when: tumble && has(flying) && liftable
      name: Fly free
      effects: [{ like: reflexSave, success: [{ like: ends }] }]
    # Another power may bring the target down first.
    - { like: endsWhenHurt, when: tumble && moved && distance, provided: "!elevation" }
    - like: onExpiry
      when: tumbling
      provided: "!has(flying) && !(has(prone) && !elevation)"
      effects:
        - { kind: move, how: fall }
        - { like: reflexSave, name: Landing, dc: "15", failure: [{ like: knockedDown }] }
    - { like: onExpiry, when: levitate && moved, effects: [{ kind: move, how: drop }] }
  evolutions:
    - id: areaOfEffect
      name: Area of Effect
      text: You can lift everyone in a small circle with no attack roll, though each target weakens your grip.
      effects: [{ like: nearby, when: wide, attack: none }]
    - id: slam
      text: You jerk the target up and dash it down, leaving it flat and stunned. Timed with an ally's Pinball, both land in full.
      effects:
        - { kind: move, when: slammed, how: drop }
        - { like: fallDamage, when: slammed, amount: 4d6, dr: natural, onSave: negates }
        - { like: knockedDown, when: slammed }
        - { kind: condition, when: slammed, condition: stunned, rounds: "1" }
        - like: reflexSave
          when: teamed && slammed
          by: user
          name: Timing
          dc: "12"
          success: [{ kind: grant, name: Slammed, rounds: "1" }]
    - { id: stronger, name: Increased Strength, text: You can lift more. }
