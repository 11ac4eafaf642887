name: Lift
like: attackPower
icon: gravitation
system:
  description: <p>You hoist a target off the ground and leave it tumbling, off guard and barely able to aim. It falls when you let go. Concentrating keeps it rising, and extra energy manages a greater weight.</p>
  energy: "(levitate ? 4 : 4 * level) * burden"
  duration: 1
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
    handling:
      name: Use
      options: { tumble: Suspend, levitate: Levitate an object, slamDown: { name: Slam, requires: slam } }
    burden:
      name: Weight limit
      options:
        usual: 1
        twice: { name: ×2, value: 2 }
        fourfold: { name: ×4, value: 4 }
        eightfold: { name: ×8, value: 8 }
    extras:
      like: extras
      options:
        held: Concentrate to keep it up
        wide: { name: Area, requires: areaOfEffect }
        teamed: { name: Time a Slam with an ally's Pinball, requires: slam }
    ceiling: { name: Headroom in feet (0 for open sky), style: number }
  blocks:
    pin:
      - like: reflexSave
        when: tumble && moved && ceiling && elevation + moved >= ceiling
        name: Ceiling
        failure: [{ condition: restrained, tied: true }]
  effects:
    - { kind: patch, when: kept, concentration: 1, upkeep: 4 * burden, clears: duration }
    - kind: patch
      when: levitate
      attack: none
      narration: Levitation is for objects, outside combat. They keep their mass, and something else must move them along.
    - { tell: "Too heavy: this use lifts {burden * maxLoad(strength)} lb.", when: "!liftable" }
    - { tell: "It lifts as Strength {strength}.", to: user }
    - { kind: grant, when: raised, name: Lifted }
    - { like: heldFast, when: tumbling }
    - { condition: flatfooted, when: tumbling, tied: true }
    - { modifier: attack, when: tumbling, amount: -2 - 2 * level }
    - { move: lift, when: raised, feet: rise }
    - { block: pin }
    - trigger: round
      when: kept && liftable
      provided: "!has(anchored) && elevation < height"
      effects: [{ move: lift, feet: rise }, { block: pin }]
    - like: moveAction
      when: tumbling
      name: Grab hold
      provided: "!has(anchored)"
      effects:
        - like: reflexSave
          success:
            - { negate: condition, name: flatfooted }
            - { kind: grant, name: Anchored }
            - trigger: round
              effects: [{ like: reflexSave, failure: [{ condition: flatfooted, rounds: 1 }] }]
    - like: moveAction
      when: tumble && has(flying) && liftable
      name: Fly free
      effects: [{ like: reflexSave, success: [ends] }]
    # Another power may bring the target down first.
    - { like: endsWhenHurt, when: tumble && moved && distance, provided: "!elevation" }
    - trigger: expiry
      when: tumbling
      provided: "!has(flying) && !(has(prone) && !elevation)"
      effects: [{ move: fall }, { like: reflexSave, name: Landing, dc: 15, failure: [knockedDown] }]
    - { trigger: expiry, when: levitate && moved, effects: [{ move: drop }] }
  evolutions:
    areaOfEffect:
      name: Area of Effect
      text: You can lift everyone in a small circle with no attack roll, though each target weakens your grip.
      effects: [{ like: nearby, when: wide, attack: none }]
    slam:
      text: You jerk the target up and dash it down, leaving it flat and stunned. Timed with an ally's Pinball, both land in full.
      effects:
        - { move: drop, when: slammed }
        - { like: fallDamage, when: slammed, amount: 4d6, dr: natural, onSave: negates }
        - { like: knockedDown, when: slammed }
        - { condition: stunned, when: slammed, rounds: 1 }
        - like: reflexSave
          when: teamed && slammed
          by: user
          name: Timing
          dc: 12
          success: [{ kind: grant, name: Slammed, rounds: 1 }]
    stronger: { name: Increased Strength, text: You can lift more. }
