name: Energize
like: alterationPower
icon: battery-pack
system:
  description: <p>You pour your own energy into a spent cell or crystal, to load a weapon or run a machine. Higher levels pour faster and feed bigger devices.</p>
  narration: The GM keeps track of what goes into anything that is not on your sheet, such as a vehicle.
  minutes: max(1, ceil(poured / (4 * level)))
  energy: poured
  several: true
  reach: self
  values:
    weeks: 1d3 * 100800
  choices:
    # An option's value is the energy that an explosive crystal holds safely.
    safe:
      name: Makes
      options:
        charges: 0
        fuel: { name: Fuel gel, value: 0, requires: gel }
        reserve: { name: An energy crystal, value: 0, requires: personal }
        common: { name: A common explosive crystal, value: 12, requires: explosive }
        superior: { name: A superior explosive crystal, value: 32, requires: explosive }
    poured:
      name: Energy
      style: number
      picked: "safe ? safe : 4 * level"
      total: "safe ? safe + 8 : reserve ? 80 : 1000"
  blocks:
    burst: [{ damage: (floor(poured / 4))d6, damageType: bludgeoning, onSave: half, headline: true }]
    blast: [{ like: reflexSave, radius: 10, dc: 14, failure: [{ block: burst }] }, ends]
  effects:
    - { tell: "Charges, shots or minutes of running time: {poured}.", when: charges }
    - { gear: charge, when: charges, sizeStep: level - 3, amount: poured }
    - { tell: They suit a Tiny device or a light gun., when: charges && level == 1 }
    - tell: They suit up to a Small device, a medium gun, a bow or a crossbow.
      when: charges && level == 2
    - tell: They suit up to a Medium device, a heavy gun, a motorcycle or a jet pack.
      when: charges && level == 3
    - tell: They suit up to a Large device, a heavy weapon, a car or an ultralight.
      when: charges && level >= 4
  evolutions:
    gel:
      name: Liquid Power Gel
      text: You can make a weak liquid fuel, with no cell to hold it.
      effects:
        - { gear: charge, when: fuel, types: engine, amount: poured }
        - tell: "Litres of gel: {poured}. That is {10 * poured} miles by motorcycle, {5 * poured} by car or {2 * poured} by truck, or {poured} minutes of turbine flight at half performance."
          when: fuel
    personal:
      name: Personal Energy Crystal
      text: You can bank a part of what you pour in a crystal, and draw it back as Health before it fades some weeks later.
      effects:
        - if: reserve && poured >= 4
          then:
            - { count: banked, start: poured / 4, most: poured / 4, rounds: weeks }
            - trigger: action
              name: Draw on the crystal
              rounds: weeks
              effects:
                - { resource: health, amount: "min(banked, maxHealth - health)" }
                - { count: banked, add: "-min(banked, maxHealth - health)" }
                - { like: ends, when: "!banked" }
        - { tell: The crystal has a Purchase DC of 12 and can be filled again., when: reserve }
    explosive:
      name: Explosive Crystals
      text: You can charge a crystal as a bomb, which a hard knock sets off. One filled past its limit goes off by itself within moments.
      narration: Detonate a crystal when fire, a current or a blasting cap reaches it. It cannot be thrown or fired.
      effects:
        - tell: The crystal has a Purchase DC of {5 + 7 * superior}. Knowledge (physical sciences) at DC 12, or Notice at DC 10 with a scanner, shows what it is.
          when: safe
        - roll: random
          when: safe && poured >= safe + 4
          name: Fuse
          dice: 1d6 - 1d4
          success: [{ like: reflexSave, when: result <= 0, radius: 10, dc: 14, failure: [{ block: burst }] }]
        - summon: Explosive crystal
          when: safe && poured >= 4 && (poured < safe + 4 || result > 0)
          place: beside
          points: 1000
          sizeStep: -4
          effects:
            - { trigger: action, name: Detonate, effects: [{ block: blast }] }
            - { trigger: hurt, provided: "!area && incoming >= 3", effects: [{ block: blast }] }
            - trigger: hurt
              provided: area
              effects: [{ roll: check, name: Stability, dc: 14, failure: [{ block: blast }] }]
            - { trigger: round, when: result > 0, provided: rounds >= result, effects: [{ block: blast }] }
