name: Detect Psionics
like: telepathyPower
icon: brainstorm
templates:
  listen: { scan: telepathy, feet: feetHeard, rounds: 2 }
system:
  description: <p>You listen through the murmur of nearby minds for telepathy at work. With training you can place it, name it, and find the traces that it left on someone.</p>
  requires: ranksIn(telepathicMastery) >= 3
  requisite: 3 ranks of Telepathic Mastery
  reach: self
  dc: sought
  values:
    farthest: 50 + 10 * ranksIn(telepathicMastery)
    feetHeard: "min(farthest, check < 15 ? 30 : check < 18 ? 60 : check < 23 ? 90 : farthest)"
  choices:
    sought:
      name: Look for
      options:
        activity: { name: Whether any power is at work, value: 10 }
        bearing: { name: Its direction and distance, value: 15, requires: level >= 2 }
        parties: { name: "Who is using it, and on whom", value: 18, requires: level >= 3 }
        nature: { name: Its kind and strength, value: 20, requires: analysis }
        technique: { name: The exact technique, value: 20, requires: recognition }
        signature: { name: "Its user's signature, or tampering in a mind", value: 25, requires: fingerprint }
    where:
      name: Listen to
      requires: level >= 2
      options: { around: Everyone around, person: "One person, and their past" }
  effects:
    - { kind: patch, when: person, reach: ranged, range: farthest, friendly: 1 }
    - like: userCheck
      trait: notice
      success:
        - { like: listen, when: activity, tells: presence }
        - { like: listen, when: bearing, tells: bearing, minutes: 15 }
        - { like: listen, when: parties, tells: places, minutes: 60 }
        - { like: listen, when: nature, tells: nature, minutes: 480 }
        - { like: listen, when: technique, tells: identity, minutes: 480 }
        - { like: listen, when: signature, tells: signature, minutes: 480 }
  evolutions:
    analysis: You can judge a power's kind and strength, and find older traces.
    recognition: You can name the very technique, and find older traces.
    fingerprint:
      name: Mental Fingerprint
      text: You can learn a telepath's signature, and tell when a mind has been tampered with.
      narration: The GM says whether a mind was altered more than 8 hours ago.
