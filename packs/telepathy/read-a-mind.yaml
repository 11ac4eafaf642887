name: Read a Mind
like: technique
icon: [open-book, "#7a2f74"]
system:
  description: <p>You search a mind for a thought or a memory, and see it only as its owner did. One who resists must first be overcome, and the work leaves you tired and without telepathy for some minutes. The same training lets you hear a willing mind, hold a gaze, or catch stray thoughts from a touch.</p>
  ranksFrom: telepathicMastery
  dc: "listen ? 10 : startled ? 16 : !delve ? 12 : 8 + depth + wakefulness + hindrances - 4 * (painful && distant)"
  values:
    minutes: 10 * max(1, result - cha)
  choices:
    - id: approach
      options:
        - { id: delve, name: Search for a thought or memory }
        - { id: listen, name: Hear a willing mind speak }
        - { id: gaze, name: Catch their eye }
        - { id: brush, name: Shut out a touch }
        - { id: startled, name: Shut out a touch while surprised or distracted }
        - { id: open, name: Open yourself to a touch }
    - id: depth
      name: Looking for
      picked: recent
      requires: delve
      options:
        - { id: surface, name: Loud surface thoughts, value: "-2" }
        - { id: recent, name: "Conscious thoughts, or the past month", value: "0" }
        - { id: buried, name: "The subconscious, or the past year", value: "4" }
        - { id: distant, name: A memory from over a year ago, value: "8" }
    - id: wakefulness
      name: The subject is
      requires: delve
      options:
        - { id: awake, value: "0" }
        - { id: distracted, name: "Distracted, confused or busy", value: "2" }
        - { id: sleeping, name: Asleep or unconscious, value: "-4" }
        - { id: dreaming, value: "-2" }
    - id: hindrances
      name: Circumstances
      style: many
      requires: delve
      options:
        - { id: resisting, name: The subject resists, value: "10" }
        - { id: secret, name: It is a secret, value: "8" }
        - { id: painful, name: It is painful or emotional, value: "4" }
        - { id: harmful, name: It could cost the subject something, value: "4" }
        - { id: intimate, name: "The subject is family, a lover or a close friend", value: "-2" }
        - { id: helping, name: The subject tries to help, value: "0" }
  blocks:
    engrossed:
      - { like: heldFast, rounds: minutes }
      - { kind: condition, condition: vulnerable, tied: true, rounds: minutes }
      - { kind: control, course: halt, rounds: minutes }
      - { like: endsWhen, on: action, name: Break off the search, involuntary: true, rounds: minutes }
    search:
      - like: userCheck
        when: delve
        trait: telepathicMastery
        dc: dc - (helping && !resisting && check >= 10)
        success: [{ kind: tell, text: You find what you were looking for. }]
        failure: [{ kind: negate, when: natural == 1, to: user, what: power, rounds: 600 * 1d4 }]
  effects:
    - kind: patch
      when: delve
      narration: The GM says what the subject perceived and believes. You are then Fatigued, and without telepathy, for 1d10 minutes.
    - { kind: patch, when: "!delve", action: free, provokes: "0" }
    - { kind: patch, when: listen || brush || startled, friendly: "1" }
    - { kind: patch, when: brush || startled || open, reach: touch }
    - like: randomRoll
      when: delve
      name: Time
      dice: 1d20
      success:
        - { kind: tell, text: "Minutes that the search takes: {max(1, result - cha)}." }
        - { kind: group, to: user, effects: [{ kind: block, name: engrossed }] }
        - { kind: group, when: helping || has(subdued), effects: [{ kind: block, name: engrossed }] }
        - { like: noTelepathy, to: user, rounds: minutes }
        - { like: mentalExhaustion, rounds: minutes }
    - like: masteryContest
      when: delve && resisting && !has(subdued)
      trait: will, telepathicMastery
      success: [{ kind: tell, text: The mind stays shut. }]
      failure: [{ kind: block, name: search }]
    - { like: concentrationCheck, when: delve && helping && !resisting, dc: "10" }
    - { kind: group, when: delve && (!resisting || has(subdued)), effects: [{ kind: block, name: search }] }
    - { like: concentrationCheck, when: listen, success: [{ kind: tell, text: The thought comes through. }] }
    - like: reflexSave
      when: gaze
      failure:
        - { kind: grant, what: eyeContact }
        - like: freeAction
          name: Look away
          effects:
            - like: opposedCheck
              trait: will
              bonus: targetCha
              userTrait: will
              userBonus: cha
              success: [{ like: ends }]
    - like: willSave
      when: brush || startled
      by: user
      failure: [{ kind: tell, text: "A stray thought or memory comes across, of the GM's choosing." }]
    - { kind: tell, when: open, text: "A jumble of images comes across, of the GM's choosing." }
    - { like: willSave, when: open, to: user, failure: [{ kind: condition, condition: dazed, rounds: 1d3 }] }
    - { like: willSave, when: open, failure: [{ kind: condition, condition: dazed, rounds: 1d3 }] }
