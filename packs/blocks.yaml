# Blocks that several powers run. The build copies each into those powers, with the named values that they do not set.
payload:
  values:
    dose: "1"
    slumber: max(3, result)
  effects:
    - kind: trigger
      when: festers
      on: round
      rounds: 3 * dose
      effects: [{ kind: damage, amount: "byLevel(1, 1d4, 1d3 + 2)", dr: ignored }]
    - kind: modifier
      when: exposes
      stat: defense
      amount: -1 * byLevel(1, 1d4, 1d3 + 2)
      rounds: 3 * dose
    - { kind: modifier, when: corrodes, stat: dr, amount: "-1 * byLevel(3, 5, 8)", rounds: 3 * dose }
    # A point comes back each day.
    - { kind: drain, when: saps, trait: $sapped, amount: "byLevel(1, 2, 1d3 + 1)", returns: "14400" }
    - kind: roll
      when: numbs
      type: random
      name: Rounds incapacitated
      dice: (1d4 + level) * dose
      success:
        - { kind: condition, when: level < 3, condition: dazed, tied: true, rounds: result }
        - { kind: condition, when: level >= 3, condition: stunned, tied: true, rounds: result }
        - kind: trigger
          on: treated
          provided: check >= 15
          rounds: result
          effects: [{ kind: negate, what: own }]
        - { kind: tell, text: "A stimulant ends this early, and so does Treat Injury against DC {15}." }
    - kind: roll
      when: sedates && !immuneTo(asleep)
      type: random
      name: Rounds asleep
      dice: 10 * (3d6 - targetCon) * dose
      success:
        - { kind: condition, condition: asleep, tied: true, rounds: slumber }
        - kind: trigger
          on: hurt
          provided: "!has(asleep)"
          rounds: slumber
          effects: [{ kind: negate, what: own }]
        - kind: trigger
          on: round
          provided: "!has(asleep)"
          rounds: slumber
          effects: [{ kind: negate, what: own }]
        - kind: trigger
          on: action
          name: Stir at a noise or a shake
          rounds: slumber
          effects:
            - { kind: roll, type: check, trait: notice, dc: "10", success: [{ kind: negate, what: own }] }
        - kind: trigger
          on: expiry
          provided: early
          rounds: slumber
          effects: [{ kind: condition, condition: impaired, rounds: 1d4 }]
mishap:
  effects:
    - { kind: resource, when: result == 1, resource: health, amount: -3 * cost }
    - kind: roll
      when: result == 1
      save: fortitude
      dc: "15"
      failure: [{ kind: condition, condition: stunned, rounds: 1d4 }]
    - { kind: resource, when: result == 2, resource: hitPoints, amount: -1d10 }
    - { kind: resource, when: result == 2, resource: health, amount: -4 * 1d10 }
    - { kind: condition, when: result == 2, condition: stunned, rounds: 1d4 }
    - kind: roll
      when: result == 3
      save: fortitude
      dc: "18"
      failure:
        - { kind: resource, resource: health, amount: -health }
        - { kind: condition, condition: unconscious, rounds: 10 * 1d4 }
        - { kind: condition, condition: fatigued, rounds: "14400" }
arriveInSolid:
  effects:
    - { kind: resource, resource: health, amount: -cost }
    - kind: roll
      save: fortitude
      dc: "18"
      failure: [{ kind: condition, condition: stunned, rounds: "1" }]
detonate:
  effects:
    - { kind: roll, radius: "10", save: reflex, dc: "15", failure: [{ kind: damage, amount: 3d6 }] }
    - kind: roll
      radius: "10"
      save: fortitude
      dc: "14"
      failure: [{ kind: condition, condition: dazed, rounds: "1" }]
phase:
  effects:
    - { kind: grant, what: incorporeal, rounds: "1" }
    - { kind: modifier, stat: ghostTouch, rounds: "1" }
    - {
        kind: tell,
        text: "For a round it passes through walls, and can harm only what is also out of phase.",
      }
# Breath is held once `air` rounds have passed.
suffocation:
  values:
    air: "0"
  effects:
    - { kind: count, name: checks, start: "0" }
    - { kind: count, name: airless, start: "0" }
    - kind: trigger
      on: round
      provided: airless || rounds > air + targetConScore
      effects:
        - kind: if
          test: airless
          then:
            - {
                kind: damage,
                when: airless == 1 && health,
                amount: health,
                damageType: suffocation,
                dr: ignored,
              }
            - { kind: condition, when: airless == 1, condition: unconscious, tied: true }
            - { kind: condition, when: airless == 2, condition: dying }
            - { kind: condition, when: airless == 3, ownCondition: dead }
            - { kind: count, name: airless, add: "1" }
          else:
            - {
                kind: roll,
                type: check,
                trait: con,
                dc: 10 + checks,
                failure: [{ kind: count, name: airless, add: "1" }],
              }
            - { kind: count, name: checks, add: "1" }
# A poison names its own `initial` and `secondary` blocks.
poison:
  values:
    proof: immuneTo(poison)
    lingers: "1"
  effects:
    - kind: if
      test: proof
      then: [{ kind: tell, secret: true, text: The poison has no effect on it. }]
      else:
        - { kind: roll, save: fortitude, failure: [{ kind: block, name: initial }] }
        - kind: trigger
          when: lingers
          on: expiry
          provided: "!early"
          rounds: "10"
          effects: [{ kind: roll, save: fortitude, failure: [{ kind: block, name: secondary }] }]
# So does a disease, with its `incubation` in days. A day is 14,400 rounds.
disease:
  effects:
    - kind: if
      test: immuneTo(disease)
      then: [{ kind: tell, secret: true, text: The disease cannot take hold. }]
      else:
        - kind: roll
          save: fortitude
          failure:
            - kind: trigger
              on: expiry
              provided: "!early"
              rounds: incubation * 14400
              effects:
                - { kind: block, name: initial }
                - { kind: count, name: rallies, start: "0" }
                - kind: trigger
                  on: round
                  every: "14400"
                  effects:
                    - kind: roll
                      save: fortitude
                      failure:
                        - { kind: count, name: rallies, add: 0 - rallies }
                        - { kind: block, name: secondary }
                      success:
                        - { kind: count, name: rallies, add: "1" }
                        - { kind: negate, when: rallies >= 2, what: own }
# For a power with the choice `spectra`.
veilSpectra:
  effects:
    - { kind: grant, to: user, when: infrared, what: veil, name: infrared }
    - { kind: grant, to: user, when: ultraviolet, what: veil, name: ultraviolet }
    - { kind: grant, to: user, when: xray, what: veil, name: xray }
    - { kind: grant, to: user, when: radar, what: veil, name: radar }
