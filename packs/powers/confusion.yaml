name: Confusion
like: telepathyPower
icon: misdirection
templates:
  compulsion: { kind: control, rounds: 1 }
  contest: { like: willContest, name: Confusion, userBonus: level + cha }
  struggling: { kind: trigger, when: overwhelm, effects: [{ block: struggle }] }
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
    variant:
      name: Form
      requires: evolutions && level >= levelIn(confusion)
      options:
        static: 0
        overwhelm: { name: Overload, value: 1, requires: overload }
        many: { name: Broadcast, value: 1, requires: broadcast }
        madden: { name: Delirium, value: 1, requires: delirium }
  blocks:
    struggle: [{ like: contest, failure: [{ negate: attack }] }]
    delirium:
      - { tell: "Goes berserk, and uses its strongest melee attack.", when: result == 1 }
      - { like: compulsion, when: result == 1, course: attack, about: anyone }
      - { like: berserk, stat: [str, con], amount: 4 }
      - { like: berserk, stat: will, amount: 2 }
      - { like: berserk, stat: defense, amount: -2 }
      - { tell: Fights defensively., when: guarded }
      - { modifier: attack, when: guarded, amount: -4, rounds: 1 }
      - { modifier: defense, when: guarded, amount: 2, bonusType: dodge, rounds: 1 }
      - tell: Wanders off toward {1d12} o'clock, and fights only if attacked.
        when: result >= 5 && result <= 8
      - { like: compulsion, when: result >= 5 && result <= 8, course: defend }
      - trigger: targeted
        when: result >= 5 && result <= 8
        rounds: 1
        effects: [{ kind: control, course: any }]
      - { like: compulsion, when: result >= 9 && result <= 12, course: attack, about: enemy }
      - { like: compulsion, when: result == 13 || result == 14, course: attack, about: ally }
      - { tell: Runs for cover and hides., when: result >= 15 && result <= 18 }
      - { like: compulsion, when: result >= 15 && result <= 18, course: defend }
      - { tell: Babbles verse and jokes., when: result == 19 }
      - { condition: flatfooted, when: result == 20, rounds: 1 }
      - { like: compulsion, when: result >= 19, course: halt }
  effects:
    - like: contest
      when: "!madden"
      failure:
        - { modifier: [attack, skills], amount: penalty }
        - { modifier: saves, when: "!overwhelm && (level >= 3 || many)", amount: -4 }
        - trigger: power
          when: "!overwhelm && (level >= 3 || many)"
          effects: [{ like: willSave, dc: 15, failure: [{ negate: attack }] }]
        - { condition: mute, when: overwhelm, tied: true }
        - { like: struggling, on: power }
        - { like: struggling, on: attacking, provided: "!incoming" }
        - { like: struggling, on: checking, provided: using(skills) }
  evolutions:
    overload: The penalty is heavier, the victim cannot speak, and each attack, power or skill first needs a contest of Will.
    broadcast:
      text: The static reaches several minds at once.
      effects: [{ kind: patch, when: many, targets: "max(1, level + cha)" }]
    delirium:
      text: In place of the penalties, the victim acts at random for a few rounds.
      narration: The GM moves a victim who wanders or hides.
      effects:
        - like: willSave
          when: madden
          dc: 18
          failure:
            - trigger: round
              rounds: 1d4
              effects: [{ roll: random, name: Delirium, dice: 1d20, success: [{ block: delirium }] }]
