name: Confusion
like: telepathyPower
icon: [misdirection, "#7a2f74"]
templates:
  compulsion: { kind: control, rounds: "1" }
  contest: { kind: roll, type: opposed, name: Confusion, save: will, userBonus: level + cha }
  struggling: { kind: trigger, when: overwhelm, effects: [{ kind: block, name: struggle }] }
  berserk: { kind: modifier, when: result == 1, rounds: 1d4 }
system:
  description: <p>You flood one mind with static. Unless its Will holds, it fumbles its attacks and skills, and at higher levels it struggles to use powers at all.</p>
  provokes: false
  energy: level
  duration: 1 + level
  range: 60 + 10 * characterLevel
  sentientOnly: true
  wear: 1d3
  values:
    penalty: "overwhelm ? -6 : many ? -4 : byLevel(-2, -3, -4)"
    guarded: result >= 2 && result <= 4
  choices:
    - id: variant
      name: Form
      requires: evolutions && level >= levelIn(confusion)
      options:
        - { id: static, value: "0" }
        - { id: overwhelm, name: Overload, value: "1", requires: overload }
        - { id: many, name: Broadcast, value: "1", requires: broadcast }
        - { id: madden, name: Delirium, value: "1", requires: delirium }
  blocks:
    struggle: [{ like: contest, failure: [{ kind: negate, what: attack }] }]
    delirium:
      - { kind: tell, when: result == 1, text: "Goes berserk, and uses its strongest melee attack." }
      - { like: compulsion, when: result == 1, course: attack, about: anyone }
      - { like: berserk, stat: str, amount: "4" }
      - { like: berserk, stat: con, amount: "4" }
      - { like: berserk, stat: will, amount: "2" }
      - { like: berserk, stat: defense, amount: "-2" }
      - { kind: tell, when: guarded, text: Fights defensively. }
      - { kind: modifier, when: guarded, stat: attack, amount: "-4", rounds: "1" }
      - { kind: modifier, when: guarded, stat: defense, amount: "2", bonusType: dodge, rounds: "1" }
      - kind: tell
        when: result >= 5 && result <= 8
        text: Wanders off toward {1d12} o'clock, and fights only if attacked.
      - { like: compulsion, when: result >= 5 && result <= 8, course: defend }
      - kind: trigger
        when: result >= 5 && result <= 8
        on: targeted
        rounds: "1"
        effects: [{ kind: control, course: any }]
      - { like: compulsion, when: result >= 9 && result <= 12, course: attack, about: enemy }
      - { like: compulsion, when: result == 13 || result == 14, course: attack, about: ally }
      - { kind: tell, when: result >= 15 && result <= 18, text: Runs for cover and hides. }
      - { like: compulsion, when: result >= 15 && result <= 18, course: defend }
      - { kind: tell, when: result == 19, text: Babbles verse and jokes. }
      - { kind: condition, when: result == 20, condition: flatfooted, rounds: "1" }
      - { like: compulsion, when: result >= 19, course: halt }
  effects:
    - like: contest
      when: "!madden"
      failure:
        - { kind: modifier, stat: attack, amount: penalty }
        - { kind: modifier, stat: skills, amount: penalty }
        - { kind: modifier, when: "!overwhelm && (level >= 3 || many)", stat: saves, amount: "-4" }
        - kind: trigger
          when: "!overwhelm && (level >= 3 || many)"
          on: power
          effects: [{ like: willSave, dc: "15", failure: [{ kind: negate, what: attack }] }]
        - { kind: condition, when: overwhelm, condition: mute, tied: true }
        - { like: struggling, on: power }
        - { like: struggling, on: attacking, provided: "!incoming" }
        - { like: struggling, on: checking, provided: using(skills) }
  evolutions:
    - id: overload
      text: The penalty is heavier, the victim cannot speak, and each attack, power or skill first needs a contest of Will.
    - id: broadcast
      text: The static reaches several minds at once.
      effects: [{ kind: patch, when: many, targets: "max(1, level + cha)" }]
    - id: delirium
      text: In place of the penalties, the victim acts at random for a few rounds.
      narration: The GM moves a victim who wanders or hides.
      effects:
        - like: willSave
          when: madden
          dc: "18"
          failure:
            - like: eachRound
              rounds: 1d4
              effects:
                - { like: randomRoll, name: Delirium, dice: 1d20, success: [{ kind: block, name: delirium }] }
