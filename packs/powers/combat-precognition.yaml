name: Combat Precognition
like: telepathyPower
icon: third-eye
system:
  description: <p>Your reflexes run a moment ahead of events. You are always a little quicker and harder to hit, and much harder for a few rounds after you focus.</p>
  duration: 3 + level + dangerSense
  reach: self
  effects:
    - { modifier: initiative, passive: true, amount: 2, bonusType: boost }
    - { modifier: defense, passive: true, when: level >= 2, amount: 1, bonusType: dodge }
    - { modifier: reflex, passive: true, when: level >= 3, amount: 1 }
    - { modifier: defense, amount: "dangerSense ? 6 : forewarned ? 5 : byLevel(2, 3, 4)", bonusType: dodge }
    - { grant: immunity, when: level >= 3, name: flanking }
  evolutions:
    forewarned:
      name: Precognitive Defense
      text: You are never flat-footed or flanked, and focusing does more for your Defense and Reflex saves.
      effects:
        - { grant: alert, passive: true }
        - { grant: immunity, passive: true, name: flanking }
        - { modifier: reflex, amount: 2 }
    elusive:
      text: Critical hits on you are rarer, and while focused you fight well without sight.
      effects:
        - { modifier: threat, passive: true, amount: 1 }
        - { modifier: missReroll, when: "!hasFeat(blindFight)", provided: melee }
    dangerSense:
      text: You know when a threat is upon you, though not what it is. Focusing gives its best Defense and lasts longer.
      narration: The GM warns you of an immediate threat, with no details.
