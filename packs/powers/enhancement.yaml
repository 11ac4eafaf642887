name: Enhancement
like: alterationPower
icon: upgrade
system:
  description: <p>A touch adds one benefit to the attacks that you or an ally already have. Several uses can run together, each with its own upkeep, but the same benefit counts once. Fortitude resists the side effects.</p>
  energy: 3 * vessel
  upkeep: "ammo ? 0 : 3 * level"
  duration: "ammo ? 600 * 1d4 : level"
  several: true
  reach: touch
  friendly: true
  dc: 8 + ranks + vessel
  values:
    brief: "ammo ? 1 : byLevel(1, 1, 1d3)"
  choices:
    vessel:
      name: Enhance
      options: { attacks: { value: level }, ammo: { name: Ammunition, value: 2, requires: enhancedAmmo } }
    benefit:
      options:
        damaging: More damage
        potent: { name: Higher DC, requires: "!ammo" }
        lasting: { name: Longer duration, requires: "!ammo" }
        stunning: Stun
        slowing: Slow
        blinding: Blind
        lulling: Sleep
        exposing: Reduce Defense
        eroding: Reduce DR
  effects:
    - { kind: grant, when: "!potent && !lasting", name: $benefit }
    - { modifier: damage, when: damaging && vessel <= 2, amount: "vessel == 1 ? 2 : 1d4" }
    - { modifier: damageDice, when: damaging && vessel == 3, amount: 1 }
    - { modifier: dieSteps, when: damaging && vessel >= 4, amount: 1 }
    - { modifier: dc, when: potent, amount: "min(4, vessel)" }
    - { modifier: longer, when: lasting, amount: "byLevel(1, 2, 1 + 1d3, 2 + 1d4)" }
    - trigger: strikes
      when: stunning && !has(stunning)
      effects: [{ like: fortitudeSave, failure: [{ condition: stunned, rounds: brief }] }]
    - trigger: strikes
      when: slowing && !has(slowing)
      effects:
        - like: fortitudeSave
          failure:
            - { modifier: speed, amount: -1, rounds: brief }
            - { condition: dazed, tied: true, rounds: brief }
    - trigger: strikes
      when: blinding && !has(blinding)
      effects: [{ like: fortitudeSave, failure: [{ like: blinded, rounds: brief }] }]
    - trigger: strikes
      when: lulling && !has(lulling)
      effects: [{ like: fortitudeSave, failure: [{ condition: asleep, rounds: 10 * 1d4 }] }]
    - trigger: strikes
      when: exposing && !has(exposing)
      effects: [{ like: fortitudeSave, failure: [{ modifier: defense, amount: -vessel, rounds: brief }] }]
    - trigger: strikes
      when: eroding && !has(eroding)
      effects: [{ like: fortitudeSave, failure: [{ modifier: dr, amount: -2 * vessel, rounds: brief }] }]
  evolutions:
    continuous:
      name: Continuous Effect
      text: The extra damage comes again on each of the victim's next few turns.
      effects:
        - trigger: strikes
          when: damaging && !has(damaging)
          effects:
            - { trigger: round, rounds: 1d4, effects: [{ damage: "ammo ? 1d4 : byLevel(2, 1d4, 1d6)" }] }
    enhancedAmmo:
      text: You can put a modest benefit into someone's ammunition, where it keeps for hours with no upkeep. It goes into what one weapon has ready, up to 20 shots.
      effects: [{ gear: imbue, when: ammo, required: true }]
