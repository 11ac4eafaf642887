name: Thought Hacking
like: technique
icon: [brain-stem, "#7a2f74"]
templates:
  wake:
    kind: trigger
    when: nightmare
    on: action
    name: Wake from the dream
    involuntary: true
    effects: [{ kind: block, name: waking }]
  wakeSpent:
    kind: trigger
    when: nightmare
    on: action
    name: Wake as either side runs out of Health
    involuntary: true
    effects: [{ kind: block, name: shattered }]
system:
  description: <p>You slip into a mind unnoticed, find your way past its blocks, and reshape a memory, a feeling or a loyalty, or plant a suggestion. It is slow, any step can fail, and a tired or sleeping subject is easier prey.</p>
  narration: The GM decides how the change shows itself. Using another technique while inside gives the subject a new chance to notice.
  ranksFrom: telepathicMastery
  minutes: max(1, 5 - cha) + max(1, age + gravity)
  sentientOnly: true
  dc: "goal + 5 * steps + nature + victim + (loved ? bond - 5 : 0) + stakes"
  values:
    nightmare: margin >= 5 && dreaming
  choices:
    - id: goal
      options:
        - { id: suggestion, name: Plant a suggestion, value: "15" }
        - { id: memory, name: Change a memory, value: "25" }
        - { id: person, name: Change their attitude to a person, value: "15" }
        - { id: faction, name: Change their attitude to a group, value: "20" }
        - { id: allegiance, name: Change an allegiance, value: "35" }
    - id: steps
      name: Steps of attitude
      style: number
      picked: "1"
      total: "5"
      requires: person || faction
    - id: way
      name: Toward you and yours
      requires: person || faction
      options:
        - { id: warmer, value: "1" }
        - { id: colder, value: "-1" }
        - { id: elsewhere, name: It concerns someone else, value: "0" }
    - id: nature
      name: The suggestion is
      requires: suggestion
      options:
        - { id: harmless, value: "0" }
        - { id: embarrassing, value: "5" }
        - { id: destructive, value: "10" }
    - id: victim
      name: It would hurt
      requires: suggestion
      options:
        - { id: nobody, value: "0" }
        - { id: enemy, name: An enemy, value: "-5" }
        - { id: stranger, name: A stranger, value: "5" }
        - { id: acquaintance, name: A colleague or acquaintance, value: "10" }
        - { id: friend, name: A friend, value: "15" }
        - { id: loved, name: A lover or relative, value: "0" }
    - id: bond
      name: How dear they are, from hated at 0
      style: number
      picked: "25"
      total: "25"
      requires: loved
    - id: stakes
      name: It involves
      style: many
      requires: suggestion
      options:
        - { id: peril, name: A risk of prison or injury, value: "5" }
        - { id: death, name: A risk of death, value: "10" }
        - { id: killing, value: "5" }
        - { id: gain, name: Personal gain, value: "-5" }
        - { id: revenge, value: "-5" }
    - id: age
      name: The memory dates from
      options:
        - { id: month, name: The past month, value: "2" }
        - { id: year, name: The past year, value: "3" }
        - { id: youth, name: "Adolescence, or some five years ago", value: "5" }
        - { id: childhood, name: "Childhood, or over ten years ago", value: "10" }
    - id: gravity
      name: The memory is
      options:
        - { id: ordinary, value: "0" }
        - { id: vital, name: Vital or charged with feeling, value: "-3" }
        - { id: fond, name: Significant or pleasant, value: "-1" }
        - { id: secret, name: Very painful or secret, value: "5" }
        - { id: ruinous, name: Deadly or mortifying, value: "10" }
    - id: state
      name: The subject is
      style: many
      options: [{ id: drunk, name: Intoxicated }, { id: dreaming }]
  blocks:
    waking:
      - like: willSave
        dc: "20"
        success: [{ like: ends }, { kind: condition, condition: impaired, rounds: 10 * 1d6 }]
    shattered:
      - { like: ends }
      - { kind: condition, condition: impaired, tied: true, rounds: 10 * 1d10 }
      - { kind: condition, condition: exhausted, tied: true, rounds: 10 * 1d10 }
      - { kind: condition, condition: fatigued, rounds: 600 * 1d4 }
    inside:
      - { like: userCheck, when: ranksIn(knowledge), trait: knowledge, dc: "10" }
      - like: userCheck
        trait: senseMotive
        bonus: 2 * (ranksIn(knowledge) && check >= 10)
        dc: 18 + targetCha
        failure: [{ kind: tell, text: The mind's blocks turn you back. }]
        success:
          - like: opposedCheck
            when: "!has(subdued)"
            trait: will
            bonus: "-drunk - (dreaming ? 6 : 2 * has(unconscious)) - (dreaming || has(asleep) ? 0 : has(exhausted) || has(depleted) ? 4 : 2 * has(fatigued))"
            userTrait: will
            success: [{ kind: tell, text: The subject's will holds. }]
          - like: userCheck
            when: (has(subdued) || check < result) && (memory || allegiance)
            trait: knowledge
            success:
              - like: userCheck
                when: memory
                trait: craft
                success: [{ kind: tell, text: "The memory is changed. Further minutes taken: {1d6}." }]
              - like: userCheck
                when: allegiance
                trait: diplomacy
                success: [{ kind: tell, text: "The allegiance is changed. Further hours taken: {2d6}." }]
          - like: userCheck
            when: (has(subdued) || check < result) && !memory && !allegiance
            trait: diplomacy
            success:
              - kind: tell
                text: "The change takes hold. Further minutes taken: {suggestion ? 1d6 : person ? 2d10 : 5d10}."
              - kind: modifier
                when: person || faction
                stat: attitude
                amount: way * steps
                bonusType: stacking
              - { kind: condition, when: suggestion, condition: influenced, tied: true }
  effects:
    - like: opposedCheck
      when: "!has(subdued)"
      trait: senseMotive
      userTrait: bluff
      success:
        - { kind: tell, when: margin < 5, text: "The intrusion fails, unnoticed." }
        - kind: tell
          when: margin >= 5
          text: The subject feels the intrusion. To go on, you must subdue their mind.
        - kind: tell
          when: nightmare
          text: The dreamer can set nightmares on you. The GM runs them, and they deal only nonlethal damage.
        - { like: wake }
        - { like: wake, to: user }
        - { like: wakeSpent }
        - { like: wakeSpent, to: user }
      failure: [{ kind: block, name: inside }]
    - { kind: group, when: has(subdued), effects: [{ kind: block, name: inside }] }
