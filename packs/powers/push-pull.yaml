name: Push/Pull
like: attackPower
icon: push
templates:
  shove: { roll: opposed, name: Push/Pull's Strength, trait: str, userBonus: 1 + 2 * level }
  counter: { kind: trigger, passive: true, name: Counter, asks: true, effects: [{ block: counter }] }
system:
  description: <p>You pit an unseen strength against one target's, to drive it away or drag it toward you and pin it there. It is hurt if it hits something on the way. You can also counter this power when it is turned on you, or on an ally in range.</p>
  energy: 4 * level
  duration: level
  range: 30 + 10 * level
  attack: touch
  values:
    airborne: has(lifted) || elevation > 0 && !has(flying)
    adrift: "!smash && airborne"
    outmatches: using(pushPull) && !instant && level >= incoming
    flung: smash && !has(slammed) && airborne
  choices:
    way: { name: Direction, options: { push, pull } }
    extras:
      like: extras
      options: { held: Concentrate to keep the pin, smash: { name: Pinball, requires: pinball } }
  blocks:
    pin:
      - { condition: [restrained, immobile], tied: true }
      - like: fullAction
        name: Escape
        effects: [{ like: shove, trait: "str, escapeArtist", success: [ends] }]
    fling:
      - { move: $way, feet: 30 }
      - { like: fallDamage, amount: 2 * 4d6 }
      - { condition: stunned, rounds: 1 }
      - knockedDown
    bounce:
      - { move: $way, feet: 10 }
      # Off the map, the GM has judged that there is something to hit.
      - { like: fallDamage, when: collided || !distance, amount: 4d6, onSave: negates }
      - { condition: stunned, when: collided || !distance, rounds: 1 }
    counter:
      - { negate: attack, when: level > incoming }
      - { condition: [restrained, immobile], when: level > incoming, rounds: 1 }
      - roll: opposed
        when: level == incoming
        by: user
        name: Counter
        bonus: level + floor(ranks / 2)
        userBonus: incoming + floor(incomingRanks / 2)
        success: [{ negate: attack }, { condition: [restrained, immobile], rounds: 1 }]
  effects:
    - { kind: patch, when: held && !smash, concentration: 1, linger: level }
    - { kind: patch, when: held || smash, clears: duration }
    - like: shove
      when: "!smash && !airborne"
      failure:
        - move: $way
          feet: min(30, 5 * margin)
          collision: [{ like: fallDamage, when: moved, amount: (floor(moved / 5))d6 }]
        - { block: pin }
    - { move: $way, when: adrift, feet: 30, collision: [{ like: fallDamage, amount: 4d6 }, knockedDown] }
    - { block: pin, when: adrift }
    # Carried further than a Lift can follow, the target falls out of it.
    - roll: random
      when: "!smash && has(lifted) && moved > 20 && elevation"
      name: Feet fallen
      dice: elevation
      success: [{ move: drop }, { like: fallDamage, amount: "(max(1, min(20, floor(moved / 10))))d6" }]
    - { like: counter, on: targeted, provided: outmatches }
    - { like: counter, on: allyTargeted, provided: outmatches && distance <= 30 + 10 * level }
  evolutions:
    pinball:
      text: In place of a pin, you dash the target against something within 10 feet and stun it, which nobody can counter. It is far worse for a target held in the air, or one caught by an ally's well-timed Slam.
      effects:
        - { like: shove, when: smash && !has(slammed) && !airborne, failure: [{ block: bounce }] }
        - { block: fling, when: flung }
        - like: reflexSave
          when: smash && has(slammed)
          by: user
          name: Timing
          dc: 12
          failure: [{ block: bounce }]
          success: [{ block: fling }]
