name: Combat Precognition
like: telepathyPower
icon: [third-eye, "#7a2f74"]
system:
  description: <p>Your reflexes run a moment ahead of events. You are always a little quicker and harder to hit, and much harder for a few rounds after you focus.</p>
  duration: 3 + level + dangerSense
  reach: self
  effects:
    - { kind: modifier, passive: true, stat: initiative, amount: "2", bonusType: boost }
    - { kind: modifier, passive: true, when: level >= 2, stat: defense, amount: "1", bonusType: dodge }
    - { kind: modifier, passive: true, when: level >= 3, stat: reflex, amount: "1" }
    - kind: modifier
      stat: defense
      amount: "dangerSense ? 6 : forewarned ? 5 : byLevel(2, 3, 4)"
      bonusType: dodge
    - { kind: grant, when: level >= 3, what: immunity, name: flanking }
  evolutions:
    - id: forewarned
      name: Precognitive Defense
      text: You are never flat-footed or flanked, and focusing does more for your Defense and Reflex saves.
      effects:
        - { kind: grant, passive: true, what: alert }
        - { kind: grant, passive: true, what: immunity, name: flanking }
        - { kind: modifier, stat: reflex, amount: "2" }
    - id: elusive
      text: Critical hits on you are rarer, and while focused you fight well without sight.
      effects:
        - { kind: modifier, passive: true, stat: threat, amount: "1" }
        - { kind: modifier, when: "!hasFeat(blindFight)", stat: missReroll, provided: melee }
    - id: dangerSense
      text: You know when a threat is upon you, though not what it is. Focusing gives its best Defense and lasts longer.
      narration: The GM warns you of an immediate threat, with no details.
