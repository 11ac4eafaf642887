# Blocks that several powers run. The build copies each into those powers, with the named values that they do not set.
payload:
  values:
    dose: 1
    slumber: max(3, result)
  effects:
    - trigger: round
      when: festers
      rounds: 3 * dose
      effects: [{ damage: "byLevel(1, 1d4, 1d3 + 2)", dr: ignored }]
    - { modifier: defense, when: exposes, amount: "-1 * byLevel(1, 1d4, 1d3 + 2)", rounds: 3 * dose }
    - { modifier: dr, when: corrodes, amount: "-1 * byLevel(3, 5, 8)", rounds: 3 * dose }
    # A point comes back each day.
    - { drain: $sapped, when: saps, amount: "byLevel(1, 2, 1d3 + 1)", returns: 14400 }
    - roll: random
      when: numbs
      name: Rounds incapacitated
      dice: (1d4 + level) * dose
      success:
        - { condition: dazed, when: level < 3, tied: true, rounds: result }
        - { condition: stunned, when: level >= 3, tied: true, rounds: result }
        - { like: endsWhen, on: treated, provided: check >= 15, rounds: result }
        - { tell: "A stimulant ends this early, and so does Treat Injury against DC {15}." }
    - roll: random
      when: sedates && !immuneTo(asleep)
      name: Rounds asleep
      dice: 10 * (3d6 - targetCon) * dose
      success:
        - { condition: asleep, tied: true, rounds: slumber }
        - { like: endsWhenHurt, provided: "!has(asleep)", rounds: slumber }
        - { like: endsWhen, on: round, provided: "!has(asleep)", rounds: slumber }
        - trigger: action
          name: Stir at a noise or a shake
          rounds: slumber
          effects: [{ roll: check, trait: notice, dc: 10, success: [ends] }]
        - trigger: expiry
          provided: early
          rounds: slumber
          effects: [{ condition: impaired, rounds: 1d4 }]
mishap:
  effects:
    - { resource: health, when: result == 1, amount: -3 * cost }
    - { like: fortitudeSave, when: result == 1, dc: 15, failure: [{ condition: stunned, rounds: 1d4 }] }
    - { resource: hitPoints, when: result == 2, amount: -1d10 }
    - { resource: health, when: result == 2, amount: -4 * 1d10 }
    - { condition: stunned, when: result == 2, rounds: 1d4 }
    - like: fortitudeSave
      when: result == 3
      dc: 18
      failure:
        - { resource: health, amount: -health }
        - { condition: unconscious, rounds: 10 * 1d4 }
        - { condition: fatigued, rounds: 14400 }
arriveInSolid:
  effects:
    - { resource: health, amount: -cost }
    - { like: fortitudeSave, dc: 18, failure: [{ condition: stunned, rounds: 1 }] }
detonate:
  effects:
    - { like: reflexSave, radius: 10, dc: 15, failure: [{ damage: 3d6 }] }
    - { like: fortitudeSave, radius: 10, dc: 14, failure: [{ condition: dazed, rounds: 1 }] }
phase:
  effects:
    - { grant: incorporeal, rounds: 1 }
    - { modifier: ghostTouch, rounds: 1 }
    - { tell: "For a round it passes through walls, and can harm only what is also out of phase." }
# Breath is held once `air` rounds have passed.
suffocation:
  values:
    air: 0
  effects:
    - { count: checks, start: 0 }
    - { count: airless, start: 0 }
    - trigger: round
      provided: airless || rounds > air + targetConScore
      effects:
        - if: airless
          then:
            - { damage: health, when: airless == 1 && health, damageType: suffocation, dr: ignored }
            - { condition: unconscious, when: airless == 1, tied: true }
            - { condition: dying, when: airless == 2 }
            - { kind: condition, when: airless == 3, ownCondition: dead }
            - { count: airless, add: 1 }
          else:
            - { roll: check, trait: con, dc: 10 + checks, failure: [{ count: airless, add: 1 }] }
            - { count: checks, add: 1 }
# A poison names its own `initial` and `secondary` blocks.
poison:
  values:
    proof: immuneTo(poison)
    lingers: 1
  effects:
    - if: proof
      then: [{ tell: The poison has no effect on it., secret: true }]
      else:
        - { like: fortitudeSave, failure: [{ block: initial }] }
        - trigger: expiry
          when: lingers
          provided: "!early"
          rounds: 10
          effects: [{ like: fortitudeSave, failure: [{ block: secondary }] }]
# So does a disease, with its `incubation` in days. A day is 14,400 rounds.
disease:
  effects:
    - if: immuneTo(disease)
      then: [{ tell: The disease cannot take hold., secret: true }]
      else:
        - like: fortitudeSave
          failure:
            - trigger: expiry
              provided: "!early"
              rounds: incubation * 14400
              effects:
                - { block: initial }
                - { count: rallies, start: 0 }
                - trigger: round
                  every: 14400
                  effects:
                    - like: fortitudeSave
                      failure: [{ count: rallies, add: 0 - rallies }, { block: secondary }]
                      success: [{ count: rallies, add: 1 }, { like: ends, when: rallies >= 2 }]
# For a power with the choice `spectra`.
veilSpectra:
  effects:
    - { grant: veil, to: user, when: infrared, name: infrared }
    - { grant: veil, to: user, when: ultraviolet, name: ultraviolet }
    - { grant: veil, to: user, when: xray, name: xray }
    - { grant: veil, to: user, when: radar, name: radar }
