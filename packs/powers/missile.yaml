name: Missile
like: attackPower
icon: [missile-swarm, "#b0441a"]
templates:
  shot:
    kind: roll
    type: attack
    bonus: ranks + dex
    ignoresCover: "4"
    ignoresArmor: 4 * cracks
    success: [{ kind: block, name: impact }]
  blast: { kind: damage, amount: (charge)d6, pierce: 5 * bores }
  salvo:
    kind: trigger
    when: timed && firstHeld
    on: action
    range: 120 + 20 * level
    provided: aloft >= 2
  losesHold: { kind: trigger, effects: [{ kind: block, name: lost }] }
  tactics:
    kind: roll
    type: check
    by: user
    trait: knowledge
    dc: "12"
    failure: [{ kind: block, name: fireAll }]
system:
  description: <p>A costly homing shot that takes no range penalty, all but ignores cover, and can be steered round corners at the risk of a crash. Against a distant target it arrives on a later turn, and its token can be shot down until then.</p>
  requires: max(levelIn(dart), levelIn(bolt)) >= 2 && ranks <= max(ranksIn(dart), ranksIn(bolt))
  requisite: Dart II or Bolt II, with at least as many ranks as Missile
  energy: 4 * level + cracks + bores + hangs
  range: 120 + 20 * level
  attack: normal
  attackBonus: -4 * corners
  ignoresCover: "4"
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
    - id: flight
      name: Launch
      requires: hanging || timed || multiple
      options:
        - { id: fires, name: Fire it }
        - { id: hangs, name: Hang it, requires: hanging }
        - { id: lofts, name: Loft it into a salvo, requires: timed }
        - { id: splits, name: Split it into darts, requires: multiple }
    - { id: corners, name: Corners turned, style: number, total: "9", picked: "0", requires: "!held" }
    - id: warhead
      requires: breaching && !splits
      options:
        - { id: plain, name: Ordinary }
        - { id: cracks, name: Against armor }
        - { id: bores, name: Against DR }
    - { like: payloadKnown, requires: secondary }
    - { like: payloadAbility, requires: knowsAbility }
    - { like: payloadCarried }
  blocks:
    probe: [{ like: blast, when: drugged, harm: probing }]
    rider: [{ like: payloadSave, when: secondary && (breached || !drugged) }]
    impact:
      - { like: blast, when: "!drugged" }
      - { kind: block, name: probe }
      - { kind: block, name: rider }
    lost:
      - { kind: tell, text: "The held missiles ({aloft}) fly off." }
      - { kind: object, find: astray, feet: 120 + 20 * level, effects: [{ kind: block, name: fireAll }] }
      - { like: ends }
    fireAll: [{ like: shot, times: aloft }]
  effects:
    - { kind: patch, when: corners, throughWalls: "1" }
    - like: randomRoll
      to: user
      when: corners
      name: Cornering
      dice: 1d100
      success:
        - { kind: negate, when: result <= 10 * corners, what: attack }
        - { kind: tell, when: result <= 10 * corners, text: The missile crashes on the way. }
        - { kind: object, when: result <= 10 * corners, feet: 120 + 20 * level, effects: [{ like: blast }] }
    - kind: if
      test: distance <= 100
      then:
        - { like: blast, when: "!(held || splits || drugged)" }
        - { like: blast, when: launched && drugged, harm: probing }
        - { like: payloadSave, when: secondary && launched && (breached || !drugged) }
    # A distant target bears the missile in flight. Destroying its token ends the mark early.
    - kind: summon
      when: launched && distance > 100
      name: Missile
      place: beside
      points: "1"
      defense: "18"
      sizeStep: "-2"
      rounds: flightTime
    - like: onExpiry
      when: launched && distance > 100
      provided: "!early"
      rounds: flightTime
      effects:
        - { like: blast, when: "!critical && !drugged" }
        - { kind: damage, when: critical && !drugged, amount: (charge)d6, harm: piercing, dr: ignored }
        - { kind: block, name: probe }
        - { kind: block, name: rider }
    # Hung and lofted missiles share one count on the user.
    - { kind: patch, when: held, reach: self }
    - { kind: patch, when: held || splits, attack: none }
    - { kind: patch, when: held, duration: "hangs ? max(1, 3 + int) : 2" }
    - { kind: grant, when: firstHeld, name: Missiles aloft }
    - { kind: count, when: firstHeld, name: aloft, start: "1", most: "10" }
    - { kind: count, when: held && has(missilesAloft), name: aloft, add: "1" }
    - like: freeAction
      when: firstHeld
      name: Release a missile
      range: 120 + 20 * level
      effects:
        - { kind: count, name: aloft, add: "-1" }
        - { like: shot }
        - { like: ends, when: "!aloft" }
  evolutions:
    - id: secondary
      name: Secondary Effect
      text: The missile carries one of the effects that a Dart can. Like all of its evolutions, this adds a die of damage.
    - id: breaching
      name: Armor Breaching
      text: For a little more energy, the missile ignores some of the target's armor or some of its DR.
    - id: hanging
      text: You can hold missiles in the air, paying for each every round, and release them as free actions. They fly off wild if you are hurt, make a save or attack.
      effects:
        - kind: tell
          when: hangs && aloft > level
          text: You can hold no more than {level}, and the new one does not form.
        - { kind: resource, when: hangs && aloft > level, resource: health, amount: cost }
        - { kind: count, when: hangs && aloft > level, name: aloft, add: "-1" }
        - kind: if
          test: firstHung
          then:
            - { like: losesHold, on: round, provided: health < aloft }
            - { like: eachRound, energy: aloft }
            - { like: losesHold, on: hurt, provided: dealt }
            - { like: losesHold, on: saved }
            - { like: losesHold, on: attacking, provided: "!using(missile)" }
            - { like: losesHold, on: action, name: Lose hold, involuntary: true }
        - kind: tell
          when: hangs
          text: If you are startled, fail a save or fire a new missile, take the Lose hold action.
    - id: timed
      name: Time on Target
      text: Missiles lofted in successive rounds, or hung, can be brought down together. With a Knowledge (tactics) check they burst over an area, hit harder or hit more surely.
      effects:
        - { kind: resource, when: lofts && has(missilesAloft), resource: duration, amount: "1" }
        - like: salvo
          name: Bursting salvo
          effects:
            - like: tactics
              success:
                - { like: reflexSave, radius: "20", times: aloft, dc: "14", failure: [{ like: blast }] }
            - { like: ends }
        - like: salvo
          name: Heavy salvo
          effects:
            - like: tactics
              success:
                - like: shot
                  success:
                    - { kind: damage, when: "!drugged", amount: (charge + aloft)d6, pierce: 5 * bores }
                    - { kind: block, name: probe }
                    - { kind: block, name: rider }
                - { like: shot, regardless: true, times: aloft - 1 }
            - { like: ends }
        - like: salvo
          name: Accurate salvo
          effects:
            - { like: tactics, success: [{ like: shot, times: aloft, bonus: ranks + dex + 2 * aloft }] }
            - { like: ends }
    - id: multiple
      name: Multi-Missile
      text: The missile can scatter into small darts, shared out among your targets, each with its own roll to hit.
      effects:
        - { kind: patch, when: splits, targets: "6" }
        - kind: roll
          when: splits
          type: attack
          times: floor((6 + targets - nth) / targets)
          bonus: 6 - 4 * corners
          ignoresCover: "4"
          success: [{ kind: damage, amount: 1d4, headline: true }]
