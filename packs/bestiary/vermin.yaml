type: npc
folder: Vermin
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Tiny Monstrous Spider
    icon: [masked-spider, "#4f5b6b"]
    story: |
      As wide as a dinner plate, and fond of bedding.

      **Tactics.** Drops on a sleeper, bites, and scuttles up the wall.
    items:
      - { like: bite, system: { damage: 1d3 } }
      - { from: feats/poison, picks: { weapon: Bite, sapped: str }, values: { amount: 1d2, saveDc: "11" } }
      - { from: feats/webs }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: climb, amount: 8 }
            - { like: printed, stat: stealth, amount: 10 }
            - { like: printed, stat: notice, amount: 8 }
    system:
      abilities: { str: { score: 3 }, dex: { score: 17 }, cha: { score: 2 } }
      health: { max: 2 }
      skills:
        climb: { ranks: 4 }
        notice: { ranks: 4 }
        stealth: { ranks: 4 }
      size: tiny
      speed: 20
      weight: 5
      mind: insect
      creature:
        type: vermin
        challengeRating: 0.25
        hitDice: 0.5
        missing: { int: true }
        reach: 0
        speeds: { climb: 10 }
        resistances: [{ kind: immune, against: mind, amount: 0 }]
      senses: { darkvision: 60 }
      powerLevel: 1
  - name: Monstrous Spider
    icon: [spider-alt, "#4a2a5a"]
    story: |
      It has strung the cargo hold from rib to rib.

      **Tactics.** Webs one foe from the ceiling, bites them, and waits for their strength to go.
    items:
      - { like: bite }
      - { from: feats/poison, picks: { weapon: Bite, sapped: str }, values: { amount: 1d4, saveDc: "14" } }
      - { from: feats/webs }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: climb, amount: 7 }
            - { like: printed, stat: stealth, amount: 1 }
            - { like: printed, stat: notice, amount: 7 }
    system:
      abilities: { str: { score: 11 }, dex: { score: 17 }, con: { score: 12 }, cha: { score: 2 } }
      health: { max: 11 }
      skills:
        climb: { ranks: 5 }
        notice: { ranks: 5 }
        stealth: { ranks: 5 }
      mind: insect
      creature:
        type: vermin
        challengeRating: 1
        hitDice: 2
        missing: { int: true }
        naturalArmor: 1
        reach: 5
        speeds: { climb: 20 }
        resistances: [{ kind: immune, against: mind, amount: 0 }]
      senses: { darkvision: 60 }
      powerLevel: 1
  - name: Large Monstrous Spider
    icon: [hanging-spider, "#4a2a5a"]
    story: |
      The bundles in its larder are the shape of mules.

      **Tactics.** Webs the strongest foe first, and then bites the rest.
    items:
      - { like: bite, system: { damage: 1d8 } }
      - { from: feats/poison, picks: { weapon: Bite, sapped: str }, values: { amount: 1d6, saveDc: "17" } }
      - { from: feats/webs }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: [climb, notice], amount: 5 }
    system:
      abilities: { str: { score: 15 }, dex: { score: 17 }, con: { score: 12 }, cha: { score: 2 } }
      health: { max: 22 }
      skills:
        climb: { ranks: 7 }
        notice: { ranks: 7 }
        stealth: { ranks: 6 }
      size: large
      weight: 1000
      mind: insect
      creature:
        type: vermin
        challengeRating: 2
        hitDice: 4
        missing: { int: true }
        naturalArmor: 2
        reach: 10
        speeds: { climb: 20 }
        resistances: [{ kind: immune, against: mind, amount: 0 }]
      senses: { darkvision: 60 }
      powerLevel: 2
  - name: Huge Monstrous Spider
    icon: [long-legged-spider, "#4a2a5a"]
    story: |
      Its web closes a mountain pass, and has caught a glider.

      **Tactics.** Casts from fifty feet until nobody can move, and only then comes down.
    items:
      - { like: bite, system: { damage: 2d6 } }
      - { from: feats/poison, picks: { weapon: Bite, sapped: str }, values: { amount: 1d8, saveDc: "22" } }
      - { from: feats/webs }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: attack, amount: -5, provided: using(weapon) && using(bite) && melee }
    system:
      abilities: { str: { score: 19 }, dex: { score: 17 }, con: { score: 12 }, cha: { score: 2 } }
      health: { max: 55 }
      skills:
        climb: { ranks: 12 }
        notice: { ranks: 12 }
        stealth: { ranks: 6 }
      size: huge
      weight: 10000
      mind: insect
      creature:
        type: vermin
        challengeRating: 4
        hitDice: 10
        missing: { int: true }
        naturalArmor: 5
        reach: 10
        speeds: { climb: 20 }
        resistances: [{ kind: immune, against: mind, amount: 0 }]
      senses: { darkvision: 60 }
      powerLevel: 4
  - name: Colossal Monstrous Spider
    icon: [spider-face, "#8a2a26"]
    story: |
      From a distance, people take its legs for radio masts.

      **Tactics.** Steps over walls. Hardly anyone resists the venom, so the heroes must stay out of reach.
    items:
      - { like: bite, system: { damage: 4d6 } }
      - { from: feats/poison, picks: { weapon: Bite, sapped: str }, values: { amount: 2d8, saveDc: "35" } }
      - { from: feats/webs }
    system:
      abilities: { str: { score: 27 }, dex: { score: 17 }, con: { score: 12 }, cha: { score: 2 } }
      health: { max: 264 }
      skills:
        climb: { ranks: 12 }
        notice: { ranks: 12 }
        stealth: { ranks: 6 }
      size: colossal
      weight: 400000
      mind: insect
      creature:
        type: vermin
        challengeRating: 10
        hitDice: 48
        missing: { int: true }
        naturalArmor: 15
        reach: 15
        speeds: { climb: 20 }
        resistances: [{ kind: immune, against: mind, amount: 0 }]
      senses: { darkvision: 60 }
      powerLevel: 10
