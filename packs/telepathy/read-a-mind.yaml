name: Read a Mind
like: technique
icon: open-book
system:
  description: <p>You search a mind for a thought or a memory, and see it only as its owner did. One who resists must first be overcome, and the work leaves you tired and without telepathy for some minutes. The same training lets you hear a willing mind, hold a gaze, or catch stray thoughts from a touch.</p>
  ranksFrom: telepathicMastery
  dc: "listen ? 10 : startled ? 16 : !delve ? 12 : 8 + depth + wakefulness + hindrances - 4 * (painful && distant)"
  values:
    minutes: 10 * max(1, result - cha)
  choices:
    approach:
      options:
        delve: Search for a thought or memory
        listen: Hear a willing mind speak
        gaze: Catch their eye
        brush: Shut out a touch
        startled: Shut out a touch while surprised or distracted
        open: Open yourself to a touch
    depth:
      name: Looking for
      picked: recent
      requires: delve
      options:
        surface: { name: Loud surface thoughts, value: -2 }
        recent: { name: "Conscious thoughts, or the past month", value: 0 }
        buried: { name: "The subconscious, or the past year", value: 4 }
        distant: { name: A memory from over a year ago, value: 8 }
    wakefulness:
      name: The subject is
      requires: delve
      options:
        awake: 0
        distracted: { name: "Distracted, confused or busy", value: 2 }
        sleeping: { name: Asleep or unconscious, value: -4 }
        dreaming: -2
    hindrances:
      name: Circumstances
      style: many
      requires: delve
      options:
        resisting: { name: The subject resists, value: 10 }
        secret: { name: It is a secret, value: 8 }
        painful: { name: It is painful or emotional, value: 4 }
        harmful: { name: It could cost the subject something, value: 4 }
        intimate: { name: "The subject is family, a lover or a close friend", value: -2 }
        helping: { name: The subject tries to help, value: 0 }
  blocks:
    engrossed:
      - { like: heldFast, rounds: minutes }
      - { condition: vulnerable, tied: true, rounds: minutes }
      - { kind: control, course: halt, rounds: minutes }
      - { like: endsWhen, on: action, name: Break off the search, involuntary: true, rounds: minutes }
    search:
      - like: userCheck
        when: delve
        trait: telepathicMastery
        dc: dc - (helping && !resisting && check >= 10)
        success: [{ tell: You find what you were looking for. }]
        failure: [{ negate: power, when: natural == 1, to: user, rounds: 600 * 1d4 }]
  effects:
    - kind: patch
      when: delve
      narration: The GM says what the subject perceived and believes. You are then Fatigued, and without telepathy, for 1d10 minutes.
    - { kind: patch, when: "!delve", action: free, provokes: 0 }
    - { kind: patch, when: listen || brush || startled, friendly: 1 }
    - { kind: patch, when: brush || startled || open, reach: touch }
    - roll: random
      when: delve
      name: Time
      dice: 1d20
      success:
        - { tell: "Minutes that the search takes: {max(1, result - cha)}." }
        - { kind: group, to: user, effects: [{ block: engrossed }] }
        - { kind: group, when: helping || has(subdued), effects: [{ block: engrossed }] }
        - { like: noTelepathy, to: user, rounds: minutes }
        - { like: mentalExhaustion, rounds: minutes }
    - like: masteryContest
      when: delve && resisting && !has(subdued)
      trait: will, telepathicMastery
      success: [{ tell: The mind stays shut. }]
      failure: [{ block: search }]
    - { like: concentrationCheck, when: delve && helping && !resisting, dc: 10 }
    - { kind: group, when: delve && (!resisting || has(subdued)), effects: [{ block: search }] }
    - { like: concentrationCheck, when: listen, success: [{ tell: The thought comes through. }] }
    - like: reflexSave
      when: gaze
      failure:
        - { grant: eyeContact }
        - trigger: action
          name: Look away
          effects:
            - roll: opposed
              trait: will
              bonus: targetCha
              userTrait: will
              userBonus: cha
              success: [ends]
    - like: willSave
      when: brush || startled
      by: user
      failure: [{ tell: "A stray thought or memory comes across, of the GM's choosing." }]
    - { tell: "A jumble of images comes across, of the GM's choosing.", when: open }
    - { like: willSave, when: open, to: user, failure: [{ condition: dazed, rounds: 1d3 }] }
    - { like: willSave, when: open, failure: [{ condition: dazed, rounds: 1d3 }] }
