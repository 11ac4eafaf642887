name: Enhancement
like: alterationPower
icon: [upgrade, "#2c7a4b"]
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
    - id: vessel
      name: Enhance
      options:
        - { id: attacks, value: level }
        - { id: ammo, name: Ammunition, value: "2", requires: enhancedAmmo }
    - id: benefit
      options:
        - { id: damaging, name: More damage }
        - { id: potent, name: Higher DC, requires: "!ammo" }
        - { id: lasting, name: Longer duration, requires: "!ammo" }
        - { id: stunning, name: Stun }
        - { id: slowing, name: Slow }
        - { id: blinding, name: Blind }
        - { id: lulling, name: Sleep }
        - { id: exposing, name: Reduce Defense }
        - { id: eroding, name: Reduce DR }
  effects:
    - { kind: grant, when: "!potent && !lasting", name: $benefit }
    - { kind: modifier, when: damaging && vessel <= 2, stat: damage, amount: "vessel == 1 ? 2 : 1d4" }
    - { kind: modifier, when: damaging && vessel == 3, stat: damageDice, amount: "1" }
    - { kind: modifier, when: damaging && vessel >= 4, stat: dieSteps, amount: "1" }
    - { kind: modifier, when: potent, stat: dc, amount: "min(4, vessel)" }
    - { kind: modifier, when: lasting, stat: longer, amount: "byLevel(1, 2, 1 + 1d3, 2 + 1d4)" }
    - kind: trigger
      when: stunning && !has(stunning)
      on: strikes
      effects: [{ like: fortitudeSave, failure: [{ kind: condition, condition: stunned, rounds: brief }] }]
    - kind: trigger
      when: slowing && !has(slowing)
      on: strikes
      effects:
        - like: fortitudeSave
          failure:
            - { kind: modifier, stat: speed, amount: "-1", rounds: brief }
            - { kind: condition, condition: dazed, tied: true, rounds: brief }
    - kind: trigger
      when: blinding && !has(blinding)
      on: strikes
      effects: [{ like: fortitudeSave, failure: [{ like: blinded, rounds: brief }] }]
    - kind: trigger
      when: lulling && !has(lulling)
      on: strikes
      effects: [{ like: fortitudeSave, failure: [{ kind: condition, condition: asleep, rounds: 10 * 1d4 }] }]
    - kind: trigger
      when: exposing && !has(exposing)
      on: strikes
      effects:
        - like: fortitudeSave
          failure: [{ kind: modifier, stat: defense, amount: -vessel, rounds: brief }]
    - kind: trigger
      when: eroding && !has(eroding)
      on: strikes
      effects:
        - { like: fortitudeSave, failure: [{ kind: modifier, stat: dr, amount: -2 * vessel, rounds: brief }] }
  evolutions:
    - id: continuous
      name: Continuous Effect
      text: The extra damage comes again on each of the victim's next few turns.
      effects:
        - kind: trigger
          when: damaging && !has(damaging)
          on: strikes
          effects:
            - like: eachRound
              rounds: 1d4
              effects: [{ kind: damage, amount: "ammo ? 1d4 : byLevel(2, 1d4, 1d6)" }]
    - id: enhancedAmmo
      text: You can put a modest benefit into someone's ammunition, where it keeps for hours with no upkeep. It goes into what one weapon has ready, up to 20 shots.
      effects: [{ kind: gear, when: ammo, op: imbue, required: true }]
