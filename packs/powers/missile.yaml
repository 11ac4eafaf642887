name: Missile
type: power
folder: Attack
icon: [missile-swarm, "#b0441a"]
system:
  description: <p>A costly homing shot that takes no range penalty, all but ignores cover, and can be steered round corners at the risk of a crash. Against a distant target it arrives on a later turn, and its token can be shot down until then.</p>
  narration: A target that you can neither see nor otherwise locate has total concealment.
  group: attack
  requires: max(levelIn(dart), levelIn(bolt)) >= 2 && ranks <= max(ranksIn(dart), ranksIn(bolt))
  requisite: Dart II or Bolt II, with at least as many ranks as Missile
  action: full
  energy: 4 * level + cracks + bores + hangs
  range: 120 + 20 * level
  attack: normal
  attackBonus: -4 * corners
  ignoresCover: "4"
  ignoresArmor: 4 * cracks
  dc: 12 + 2 * level
  choices:
    - id: flight
      name: Launch
      requires: hanging || timed || multiple
      options:
        - { id: fires, name: Fire it }
        - { id: hangs, name: Hang it, requires: hanging }
        - { id: lofts, name: Loft it into a salvo, requires: timed }
        - { id: splits, name: Split it into darts, requires: multiple }
    - {
        id: corners,
        name: Corners turned,
        style: number,
        total: "9",
        picked: "0",
        requires: "!(hangs || lofts)",
      }
    - id: warhead
      name: Warhead
      requires: breaching && !splits
      options:
        - { id: plain, name: Ordinary }
        - { id: cracks, name: Against armor }
        - { id: bores, name: Against DR }
    - id: payload
      name: Secondary effect
      when: learn
      requires: secondary
      options:
        - { id: knowsContinuing, name: Continuing damage, value: "1" }
        - { id: knowsDefense, name: Lower Defense, value: "2" }
        - { id: knowsDr, name: Lower DR, value: "3" }
        - { id: knowsAbility, name: Ability damage, value: "4" }
        - { id: knowsDrug, name: Sleep or incapacitate, value: "5" }
    - { id: sapped, name: Ability damaged, when: learn, style: trait, picked: str, requires: knowsAbility }
    - id: loaded
      name: Carries
      requires: secondary
      options:
        - { id: festers, name: Continuing damage, requires: knowsContinuing }
        - { id: exposes, name: Lower Defense, requires: knowsDefense }
        - { id: corrodes, name: Lower DR, requires: knowsDr }
        - { id: saps, name: Ability damage, requires: knowsAbility }
        - { id: numbs, name: Incapacitate, requires: knowsDrug }
        - { id: sedates, name: Sleep, requires: knowsDrug }
  effects:
    - { kind: patch, when: corners, field: throughWalls, value: "1" }
    - kind: roll
      to: user
      when: corners
      type: random
      name: Cornering
      dice: 1d100
      success:
        - { kind: negate, when: result <= 10 * corners, what: attack }
        - kind: tell
          when: result <= 10 * corners
          text: The missile crashes on the way, and deals {(1 + floor(level / 2) + evolutions)d6} to whatever the GM says it struck.
    - kind: damage
      when: "!(hangs || lofts || splits || numbs || sedates) && distance <= 100"
      amount: (1 + floor(level / 2) + evolutions)d6
      pierce: 5 * bores
    - kind: damage
      when: "!(hangs || lofts || splits) && (numbs || sedates) && distance <= 100"
      amount: (1 + floor(level / 2) + evolutions)d6
      pierce: 5 * bores
      harm: probing
    - kind: roll
      when: "secondary && !(hangs || lofts || splits) && distance <= 100 && (breached || !(numbs || sedates))"
      save: fortitude
      failure: &payload
        - kind: trigger
          when: festers
          on: round
          rounds: "3"
          effects: [{ kind: damage, amount: "byLevel(1, 1d4, 1d3 + 2)", dr: ignored }]
        - {
            kind: modifier,
            when: exposes,
            stat: defense,
            amount: "-1 * byLevel(1, 1d4, 1d3 + 2)",
            rounds: "3",
          }
        - { kind: modifier, when: corrodes, stat: dr, amount: "-1 * byLevel(3, 5, 8)", rounds: "3" }
        # A point comes back each day.
        - { kind: drain, when: saps, trait: $sapped, amount: "byLevel(1, 2, 1d3 + 1)", returns: "14400" }
        - kind: roll
          when: numbs
          type: random
          name: Rounds incapacitated
          dice: 1d4 + level
          success:
            - { kind: condition, when: level < 3, condition: dazed, rounds: result }
            - { kind: condition, when: level >= 3, condition: stunned, rounds: result }
            - { kind: tell, text: "A stimulant ends this early, and so does Treat Injury against DC {15}." }
        - kind: roll
          when: sedates && !immuneTo(asleep)
          type: random
          name: Rounds asleep
          dice: 10 * (3d6 - targetCon)
          success:
            - { kind: condition, condition: asleep, tied: true, rounds: "max(3, result)" }
            - {
                kind: trigger,
                on: hurt,
                provided: "!has(asleep)",
                rounds: "max(3, result)",
                effects: [{ kind: negate, what: own }],
              }
            - {
                kind: trigger,
                on: round,
                provided: "!has(asleep)",
                rounds: "max(3, result)",
                effects: [{ kind: negate, what: own }],
              }
            - kind: trigger
              on: action
              name: Stir at a noise or a shake
              rounds: "max(3, result)"
              effects:
                - { kind: roll, type: check, trait: notice, dc: "10", success: [{ kind: negate, what: own }] }
            - kind: trigger
              on: expiry
              provided: early
              rounds: "max(3, result)"
              effects: [{ kind: condition, condition: impaired, rounds: 1d4 }]
    # A distant target bears the missile in flight. Destroying its token ends the mark early.
    - kind: summon
      when: "!(hangs || lofts || splits) && distance > 100"
      name: Missile
      place: beside
      points: "1"
      defense: "18"
      sizeStep: "-2"
      rounds: ceil(distance / 100) - 1
    - kind: trigger
      when: "!(hangs || lofts || splits) && distance > 100"
      on: expiry
      provided: "!early"
      rounds: ceil(distance / 100) - 1
      effects:
        - {
            kind: damage,
            when: "!critical && !(numbs || sedates)",
            amount: (1 + floor(level / 2) + evolutions)d6,
            pierce: 5 * bores,
          }
        - {
            kind: damage,
            when: "critical && !(numbs || sedates)",
            amount: (1 + floor(level / 2) + evolutions)d6,
            harm: piercing,
            dr: ignored,
          }
        - &probe {
            kind: damage,
            when: numbs || sedates,
            amount: (1 + floor(level / 2) + evolutions)d6,
            pierce: 5 * bores,
            harm: probing,
          }
        - &rider {
            kind: roll,
            when: "secondary && (breached || !(numbs || sedates))",
            save: fortitude,
            failure: *payload,
          }
    # Hung and lofted missiles are counted in one pool on the user.
    - { kind: patch, when: hangs || lofts, field: reach, value: self }
    - { kind: patch, when: hangs || lofts || splits, field: attack, value: none }
    - { kind: patch, when: hangs || lofts, field: duration, value: "hangs ? max(1, 3 + int) : 2" }
    - { kind: grant, when: (hangs || lofts) && !has(missilesAloft), name: Missiles aloft }
    - {
        kind: pool,
        when: (hangs || lofts) && !has(missilesAloft),
        layer: store,
        points: "10",
        start: "1",
        stays: true,
      }
    - { kind: resource, when: (hangs || lofts) && has(missilesAloft), resource: pool, amount: "1" }
    - kind: trigger
      when: (hangs || lofts) && !has(missilesAloft)
      on: action
      name: Release a missile
      range: 120 + 20 * level
      effects:
        - { kind: resource, resource: pool, amount: "-1" }
        - kind: roll
          type: attack
          bonus: ranks + dex
          ignoresCover: "4"
          ignoresArmor: 4 * cracks
          success: &impact
            - {
                kind: damage,
                when: "!(numbs || sedates)",
                amount: (1 + floor(level / 2) + evolutions)d6,
                pierce: 5 * bores,
              }
            - *probe
            - *rider
        - { kind: negate, when: "!pool", what: own }
  evolutions:
    - id: secondary
      name: Secondary Effect
      text: The missile carries one of the effects that a Dart can. Like all of its evolutions, this adds a die of damage.
    - id: breaching
      name: Armor Breaching
      text: For a little more energy, the missile ignores some of the target's armor or some of its DR.
    - id: hanging
      name: Hanging
      text: You can hold missiles in the air, paying for each every round, and release them as free actions. They fly off wild if you are hurt, make a save or attack.
      effects:
        - {
            kind: tell,
            when: hangs && pool > level,
            text: "You can hold no more than {level}, and the new one does not form.",
          }
        - { kind: resource, when: hangs && pool > level, resource: health, amount: cost }
        - { kind: resource, when: hangs && pool > level, resource: pool, amount: "-1" }
        - kind: trigger
          when: hangs && !has(missilesAloft)
          on: round
          provided: health < pool
          effects: &lost
            - {
                kind: tell,
                text: "The held missiles ({pool}) fly straight ahead. The GM says what they strike.",
              }
            - { kind: negate, what: own }
        - { kind: trigger, when: hangs && !has(missilesAloft), on: round, energy: pool }
        - { kind: trigger, when: hangs && !has(missilesAloft), on: hurt, provided: dealt, effects: *lost }
        - { kind: trigger, when: hangs && !has(missilesAloft), on: saved, effects: *lost }
        - {
            kind: trigger,
            when: hangs && !has(missilesAloft),
            on: attacking,
            provided: "!using(missile)",
            effects: *lost,
          }
        - {
            kind: trigger,
            when: hangs && !has(missilesAloft),
            on: action,
            name: Lose hold,
            involuntary: true,
            effects: *lost,
          }
        - {
            kind: tell,
            when: hangs,
            text: "If you are startled, fail a save or fire a new missile, take the Lose hold action.",
          }
    - id: timed
      name: Time on Target
      text: Missiles lofted in successive rounds, or hung, can be brought down together. With a Knowledge (tactics) check they burst over an area, hit harder or hit more surely.
      effects:
        - { kind: resource, when: lofts && has(missilesAloft), resource: duration, amount: "1" }
        - kind: trigger
          when: timed && (hangs || lofts) && !has(missilesAloft)
          on: action
          name: Bursting salvo
          range: 120 + 20 * level
          provided: pool >= 2
          effects:
            - kind: roll
              type: check
              by: user
              trait: knowledge
              dc: "12"
              failure:
                - {
                    kind: roll,
                    type: attack,
                    times: pool,
                    bonus: ranks + dex,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success: *impact,
                  }
              success:
                - {
                    kind: roll,
                    radius: "20",
                    times: pool,
                    save: reflex,
                    dc: "14",
                    failure:
                      [{ kind: damage, amount: (1 + floor(level / 2) + evolutions)d6, pierce: 5 * bores }],
                  }
            - { kind: negate, what: own }
        - kind: trigger
          when: timed && (hangs || lofts) && !has(missilesAloft)
          on: action
          name: Heavy salvo
          range: 120 + 20 * level
          provided: pool >= 2
          effects:
            - kind: roll
              type: check
              by: user
              trait: knowledge
              dc: "12"
              failure:
                - {
                    kind: roll,
                    type: attack,
                    times: pool,
                    bonus: ranks + dex,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success: *impact,
                  }
              success:
                - {
                    kind: roll,
                    type: attack,
                    bonus: ranks + dex,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success:
                      [
                        {
                          kind: damage,
                          when: "!(numbs || sedates)",
                          amount: (1 + floor(level / 2) + evolutions + pool)d6,
                          pierce: 5 * bores,
                        },
                        *probe,
                        *rider,
                      ],
                  }
                - {
                    kind: roll,
                    type: attack,
                    to: other,
                    times: pool - 1,
                    bonus: ranks + dex,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success: *impact,
                  }
            - { kind: negate, what: own }
        - kind: trigger
          when: timed && (hangs || lofts) && !has(missilesAloft)
          on: action
          name: Accurate salvo
          range: 120 + 20 * level
          provided: pool >= 2
          effects:
            - kind: roll
              type: check
              by: user
              trait: knowledge
              dc: "12"
              failure:
                - {
                    kind: roll,
                    type: attack,
                    times: pool,
                    bonus: ranks + dex,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success: *impact,
                  }
              success:
                - {
                    kind: roll,
                    type: attack,
                    times: pool,
                    bonus: ranks + dex + 2 * pool,
                    ignoresCover: "4",
                    ignoresArmor: 4 * cracks,
                    success: *impact,
                  }
            - { kind: negate, what: own }
    - id: multiple
      name: Multi-Missile
      text: The missile can scatter into small darts, shared out among your targets, each with its own roll to hit.
      effects:
        - { kind: patch, when: splits, field: targets, value: "6" }
        - kind: roll
          when: splits
          type: attack
          times: floor((6 + targets - nth) / targets)
          bonus: 6 - 4 * corners
          ignoresCover: "4"
          headline: true
          success: [{ kind: damage, amount: 1d4 }]
