name: Falling Object
type: hazard
folder: Surroundings
icon: [falling-rocks, "#4f5b6b"]
system:
  description: >-
    <p>Its size sets the damage and the Reflex DC for half. Each 10 feet after the first adds 1d6, up to 20d6 in all. Failing by 10 against something three sizes larger pins the victim, who gets free with Escape Artist or Strength.</p>
  choices:
    bulk:
      name: Size
      picked: medium
      options:
        diminutive: { name: Diminutive (a paperweight), value: -3 }
        tiny: { name: Tiny (a wrench), value: -2 }
        small: { name: Small (a vase), value: -1 }
        medium: { name: Medium (a briefcase), value: 0 }
        large: { name: Large (a trash can), value: 1 }
        huge: { name: Huge (an oil barrel), value: 2 }
        gargantuan: { name: Gargantuan (a piano), value: 3 }
        colossal: { name: Colossal (a car), value: 4 }
    feet: { name: Feet fallen, style: number, picked: 10 }
  values:
    ownDice: medium + 2 * large + 4 * huge + 8 * gargantuan + 10 * colossal
    sixes: min(20 - tiny - small, ownDice + max(0, floor(feet / 10) - 1))
  save: reflex
  dc: 15 + 5 * bulk
  effects:
    - damage: (sixes)d6 + (tiny)d3 + (small)d4 + diminutive
      damageType: bludgeoning
    - kind: group
      when: margin >= 10 && bulk - targetSize >= 3
      effects:
        - { condition: immobile, tied: true, rounds: 14400 }
        - trigger: action
          name: Wriggle out
          action: full
          rounds: 14400
          effects: [{ roll: check, trait: escapeArtist, dc: 20, success: [{ negate: own }] }]
        - trigger: action
          name: Lift it off
          action: standard
          rounds: 14400
          effects: [{ roll: check, trait: str, dc: "max(5, 10 + 10 * bulk)", success: [{ negate: own }] }]
