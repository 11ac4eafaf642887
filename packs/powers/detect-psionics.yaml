name: Detect Psionics
like: telepathyPower
icon: [brainstorm, "#7a2f74"]
system:
  description: <p>You listen through the murmur of nearby minds for telepathy at work. With training you can place it, name it, and find the traces that it left on someone.</p>
  narration: The GM says what there is to find.
  requires: ranksIn(telepathicMastery) >= 3
  requisite: 3 ranks of Telepathic Mastery
  reach: self
  dc: sought
  choices:
    - id: sought
      name: Look for
      options:
        - { id: activity, name: Whether any power is at work, value: "10" }
        - { id: bearing, name: Its direction and distance, value: "15", requires: level >= 2 }
        - { id: parties, name: "Who is using it, and on whom", value: "18", requires: level >= 3 }
        - { id: nature, name: Its kind and strength, value: "20", requires: analysis }
        - { id: technique, name: The exact technique, value: "20", requires: recognition }
        - id: signature
          name: Its user's signature, or tampering in a mind
          value: "25"
          requires: fingerprint
  effects:
    - kind: roll
      type: check
      trait: notice
      success:
        - kind: tell
          text: "You sense it within {min(50 + 10 * ranksIn(telepathicMastery), check < 15 ? 30 : check < 18 ? 60 : check < 23 ? 90 : 1000000)} feet."
        - kind: tell
          when: bearing || parties
          text: "You can instead find traces left on one person in the last {bearing ? 15 : 60} minutes."
        - kind: tell
          when: nature || technique
          text: You can instead find traces left on one person in the last 8 hours.
        - kind: tell
          when: signature
          text: You will know this telepath again, or can tell whether one person's memories, senses or loyalties were altered.
  evolutions:
    - { id: analysis, text: "You can judge a power's kind and strength, and find older traces." }
    - { id: recognition, text: "You can name the very technique, and find older traces." }
    - id: fingerprint
      name: Mental Fingerprint
      text: You can learn a telepath's signature, and tell when a mind has been tampered with.
