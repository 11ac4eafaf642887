name: Missile
like: attackPower
icon: missile-swarm
templates:
  shot: { like: rangedAttack, ignoresCover: 4, ignoresArmor: 4 * cracks, success: [{ block: impact }] }
  blast: { damage: (charge)d6, pierce: 5 * bores }
  salvo: { trigger: action, when: timed && firstHeld, range: 120 + 20 * level, provided: aloft >= 2 }
  losesHold: { kind: trigger, effects: [{ block: lost }] }
  tactics: { like: userCheck, trait: knowledge, dc: 12, failure: [{ block: fireAll }] }
system:
  description: <p>A costly homing shot that takes no range penalty, all but ignores cover, and can be steered round corners at the risk of a crash. Against a distant target it arrives on a later turn, and its token can be shot down until then.</p>
  requires: max(levelIn(dart), levelIn(bolt)) >= 2 && ranks <= max(ranksIn(dart), ranksIn(bolt))
  requisite: Dart II or Bolt II, with at least as many ranks as Missile
  energy: 4 * level + cracks + bores + hangs
  range: 120 + 20 * level
  attack: normal
  attackBonus: -4 * corners
  ignoresCover: 4
  ignoresArmor: 4 * cracks
  dc: 12 + 2 * level
  values:
    held: hangs || lofts
    drugged: numbs || sedates
    launched: "!(held || splits)"
    firstHeld: held && !has(missilesAloft)
    firstHung: hangs && !has(missilesAloft)
    charge: 1 + floor(level / 2) + evolutions
    flightTime: ceil(distance / 100) - 1
  choices:
    flight:
      name: Launch
      requires: hanging || timed || multiple
      options:
        fires: Fire it
        hangs: { name: Hang it, requires: hanging }
        lofts: { name: Loft it into a salvo, requires: timed }
        splits: { name: Split it into darts, requires: multiple }
    corners: { name: Corners turned, style: number, total: 9, picked: 0, requires: "!held" }
    warhead:
      requires: breaching && !splits
      options: { plain: Ordinary, cracks: Against armor, bores: Against DR }
    payload: { like: payloadKnown, requires: secondary }
    sapped: { like: payloadAbility }
    loaded: { like: payloadCarried }
  blocks:
    probe: [{ like: blast, when: drugged, harm: probing }]
    rider: [payloadSave]
    impact:
      - { like: blast, when: "!drugged" }
      - { block: [probe, rider] }
    lost:
      - { tell: "The held missiles ({aloft}) fly off." }
      - { object: astray, feet: 120 + 20 * level, effects: [{ block: fireAll }] }
      - ends
    fireAll: [{ like: shot, times: aloft }]
  effects:
    - { kind: patch, when: corners, throughWalls: 1 }
    - roll: random
      to: user
      when: corners
      name: Cornering
      dice: 1d100
      success:
        - { negate: attack, when: result <= 10 * corners }
        - { tell: The missile crashes on the way., when: result <= 10 * corners }
        - { kind: object, when: result <= 10 * corners, feet: 120 + 20 * level, effects: [blast] }
    - if: distance <= 100
      then:
        - { like: blast, when: "!(held || splits || drugged)" }
        - { like: blast, when: launched && drugged, harm: probing }
        - { like: payloadSave, when: secondary && launched && (breached || !drugged) }
    # A distant target bears the missile in flight. Destroying its token ends the mark early.
    - summon: Missile
      when: launched && distance > 100
      place: beside
      points: 1
      defense: 18
      sizeStep: -2
      rounds: flightTime
    - trigger: expiry
      when: launched && distance > 100
      provided: "!early"
      rounds: flightTime
      effects:
        - { like: blast, when: "!critical && !drugged" }
        - { damage: (charge)d6, when: critical && !drugged, harm: piercing, dr: ignored }
        - { block: [probe, rider] }
    # Hung and lofted missiles share one count on the user.
    - { kind: patch, when: held, reach: self }
    - { kind: patch, when: held || splits, attack: none }
    - { kind: patch, when: held, duration: "hangs ? max(1, 3 + int) : 2" }
    - { kind: grant, when: firstHeld, name: Missiles aloft }
    - { count: aloft, when: firstHeld, start: 1, most: 10 }
    - { count: aloft, when: held && has(missilesAloft), add: 1 }
    - trigger: action
      when: firstHeld
      name: Release a missile
      range: 120 + 20 * level
      effects:
        - { count: aloft, add: -1 }
        - shot
        - { like: ends, when: "!aloft" }
  evolutions:
    secondary:
      name: Secondary Effect
      text: The missile carries one of the effects that a Dart can. Like all of its evolutions, this adds a die of damage.
    breaching:
      name: Armor Breaching
      text: For a little more energy, the missile ignores some of the target's armor or some of its DR.
    hanging:
      text: You can hold missiles in the air, paying for each every round, and release them as free actions. They fly off wild if you are hurt, make a save or attack.
      effects:
        - tell: You can hold no more than {level}, and the new one does not form.
          when: hangs && aloft > level
        - { resource: health, when: hangs && aloft > level, amount: cost }
        - { count: aloft, when: hangs && aloft > level, add: -1 }
        - if: firstHung
          then:
            - { like: losesHold, on: round, provided: health < aloft }
            - { trigger: round, energy: aloft }
            - { like: losesHold, on: hurt, provided: dealt }
            - { like: losesHold, on: saved }
            - { like: losesHold, on: attacking, provided: "!using(missile)" }
            - { like: losesHold, on: action, name: Lose hold, involuntary: true }
        - tell: If you are startled, fail a save or fire a new missile, take the Lose hold action.
          when: hangs
    timed:
      name: Time on Target
      text: Missiles lofted in successive rounds, or hung, can be brought down together. With a Knowledge (tactics) check they burst over an area, hit harder or hit more surely.
      effects:
        - { resource: duration, when: lofts && has(missilesAloft), amount: 1 }
        - like: salvo
          name: Bursting salvo
          effects:
            - like: tactics
              success: [{ like: reflexSave, radius: 20, times: aloft, dc: 14, failure: [blast] }]
            - ends
        - like: salvo
          name: Heavy salvo
          effects:
            - like: tactics
              success:
                - like: shot
                  success:
                    - { damage: (charge + aloft)d6, when: "!drugged", pierce: 5 * bores }
                    - { block: [probe, rider] }
                - { like: shot, regardless: true, times: aloft - 1 }
            - ends
        - like: salvo
          name: Accurate salvo
          effects:
            - { like: tactics, success: [{ like: shot, times: aloft, bonus: ranks + dex + 2 * aloft }] }
            - ends
    multiple:
      name: Multi-Missile
      text: The missile can scatter into small darts, shared out among your targets, each with its own roll to hit.
      effects:
        - { kind: patch, when: splits, targets: 6 }
        - roll: attack
          when: splits
          times: floor((6 + targets - nth) / targets)
          bonus: 6 - 4 * corners
          ignoresCover: 4
          success: [{ damage: 1d4, headline: true }]
