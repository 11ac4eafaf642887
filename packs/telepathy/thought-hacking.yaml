name: Thought Hacking
like: technique
icon: brain-stem
templates:
  wake: { like: involuntaryAction, when: nightmare, name: Wake from the dream, effects: [{ block: waking }] }
  wakeSpent: { like: wake, name: Wake as either side runs out of Health, effects: [{ block: shattered }] }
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
    goal:
      options:
        suggestion: { name: Plant a suggestion, value: 15 }
        memory: { name: Change a memory, value: 25 }
        person: { name: Change their attitude to a person, value: 15 }
        faction: { name: Change their attitude to a group, value: 20 }
        allegiance: { name: Change an allegiance, value: 35 }
    steps: { name: Steps of attitude, style: number, picked: 1, total: 5, requires: person || faction }
    way:
      name: Toward you and yours
      requires: person || faction
      options: { warmer: 1, colder: -1, elsewhere: { name: It concerns someone else, value: 0 } }
    nature:
      name: The suggestion is
      requires: suggestion
      options: { harmless: 0, embarrassing: 5, destructive: 10 }
    victim:
      name: It would hurt
      requires: suggestion
      options:
        nobody: 0
        enemy: { name: An enemy, value: -5 }
        stranger: { name: A stranger, value: 5 }
        acquaintance: { name: A colleague or acquaintance, value: 10 }
        friend: { name: A friend, value: 15 }
        loved: { name: A lover or relative, value: 0 }
    bond:
      name: How dear they are, from hated at 0
      style: number
      picked: 25
      total: 25
      requires: loved
    stakes:
      name: It involves
      style: many
      requires: suggestion
      options:
        peril: { name: A risk of prison or injury, value: 5 }
        death: { name: A risk of death, value: 10 }
        killing: 5
        gain: { name: Personal gain, value: -5 }
        revenge: -5
    age:
      name: The memory dates from
      options:
        month: { name: The past month, value: 2 }
        year: { name: The past year, value: 3 }
        youth: { name: "Adolescence, or some five years ago", value: 5 }
        childhood: { name: "Childhood, or over ten years ago", value: 10 }
    gravity:
      name: The memory is
      options:
        ordinary: 0
        vital: { name: Vital or charged with feeling, value: -3 }
        fond: { name: Significant or pleasant, value: -1 }
        secret: { name: Very painful or secret, value: 5 }
        ruinous: { name: Deadly or mortifying, value: 10 }
    state: { name: The subject is, style: many, options: { drunk: Intoxicated, dreaming } }
  blocks:
    waking: [{ like: willSave, dc: 20, success: [ends, { condition: impaired, rounds: 10 * 1d6 }] }]
    shattered:
      - ends
      - { condition: [impaired, exhausted], tied: true, rounds: 10 * 1d10 }
      - { condition: fatigued, rounds: 600 * 1d4 }
    inside:
      - { like: userCheck, when: ranksIn(knowledge), trait: knowledge, dc: 10 }
      - like: userCheck
        trait: senseMotive
        bonus: 2 * (ranksIn(knowledge) && check >= 10)
        dc: 18 + targetCha
        failure: [{ tell: The mind's blocks turn you back. }]
        success:
          - roll: opposed
            when: "!has(subdued)"
            trait: will
            bonus: "-drunk - (dreaming ? 6 : 2 * has(unconscious)) - (dreaming || has(asleep) ? 0 : has(exhausted) || has(depleted) ? 4 : 2 * has(fatigued))"
            userTrait: will
            success: [{ tell: The subject's will holds. }]
          - like: userCheck
            when: (has(subdued) || check < result) && (memory || allegiance)
            trait: knowledge
            success:
              - like: userCheck
                when: memory
                trait: craft
                success: [{ tell: "The memory is changed. Further minutes taken: {1d6}." }]
              - like: userCheck
                when: allegiance
                trait: diplomacy
                success: [{ tell: "The allegiance is changed. Further hours taken: {2d6}." }]
          - like: userCheck
            when: (has(subdued) || check < result) && !memory && !allegiance
            trait: diplomacy
            success:
              - tell: "The change takes hold. Further minutes taken: {suggestion ? 1d6 : person ? 2d10 : 5d10}."
              - { modifier: attitude, when: person || faction, amount: way * steps, bonusType: stacking }
              - { condition: influenced, when: suggestion, tied: true }
  effects:
    - roll: opposed
      when: "!has(subdued)"
      trait: senseMotive
      userTrait: bluff
      success:
        - { tell: "The intrusion fails, unnoticed.", when: margin < 5 }
        - tell: The subject feels the intrusion. To go on, you must subdue their mind.
          when: margin >= 5
        - tell: The dreamer can set nightmares on you. The GM runs them, and they deal only nonlethal damage.
          when: nightmare
        - wake
        - { like: wake, to: user }
        - wakeSpent
        - { like: wakeSpent, to: user }
      failure: [{ block: inside }]
    - { kind: group, when: has(subdued), effects: [{ block: inside }] }
