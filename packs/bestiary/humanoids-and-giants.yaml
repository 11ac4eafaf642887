type: npc
folder: Humanoids and giants
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Bugbear
    icon: [orc-head, "#6b4a2a"]
    story: |
      Seven feet of shaggy hired muscle that walks without a sound.

      **Tactics.** Opens from ambush with the revolver, and finishes with the baton.
    items:
      - { like: slam, system: { damage: 1d3 } }
      - { from: gear/metal-baton }
      - { from: gear/heavy-revolver, name: Colt Python, system: { damage: 2d6 } }
      - { name: Leather jacket, type: armor, icon: [chest-armor, "#5a4a2a"], system: { worn: true } }
      - { from: gear/magnum-rounds }
      - { from: feats/alertness }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: damage, amount: -1, provided: using(weapon) && using(slam) && melee }
    system:
      abilities: { str: { score: 15 }, dex: { score: 12 }, con: { score: 13 }, cha: { score: 9 } }
      health: { max: 16 }
      skills:
        notice: { ranks: 1 }
        stealth: { ranks: 5 }
      creature:
        type: humanoid
        challengeRating: 2
        hitDice: 3
        naturalArmor: 3
        reach: 5
      senses: { darkvision: 60, scent: 30 }
      allegiances: chaos, evil
      languages: Goblin
      powerLevel: 2
  - name: Gnoll
    icon: [hyena-head, "#6b4a2a"]
    story: |
      A laughing scavenger who follows wars for the leavings.

      **Tactics.** Sprays from cover while its side has the numbers, and bolts when it has not.
    items:
      - {
          name: Unarmed,
          type: weapon,
          icon: [punch, "#5a4a2a"],
          system: { damageType: bludgeoning, damage: 1d3, natural: primary },
        }
      - { from: gear/metal-baton }
      - { from: gear/machine-pistol, name: TEC-9 }
      - { from: gear/fatigues }
      - { from: gear/pistol-rounds }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: 3 }
            - { like: printed, stat: reflex, amount: -3 }
            - { like: printed, stat: damage, amount: -1, provided: using(weapon) && using(unarmed) && melee }
    system:
      abilities:
        { str: { score: 15 }, con: { score: 13 }, int: { score: 8 }, wis: { score: 11 }, cha: { score: 8 } }
      health: { max: 11 }
      skills:
        notice: { ranks: 3 }
      creature:
        type: humanoid
        challengeRating: 1
        hitDice: 2
        naturalArmor: 1
        reach: 5
      senses: { darkvision: 60 }
      allegiances: chaos, evil
      languages: Gnoll
      powerLevel: 1
  - name: Goblin
    icon: [goblin-head, "#3f6b2a"]
    story: |
      Small, spiteful and armed with a gun too big for it.

      **Tactics.** Shoots from the dark, moves, and hides again.
    items:
      - { like: slam, system: { damage: 1d2 } }
      - { from: gear/knife, system: { threat: "20" } }
      - { from: gear/heavy-revolver, name: Colt Python, system: { damage: 2d6 } }
      - { name: Leather jacket, type: armor, icon: [chest-armor, "#5a4a2a"], system: { worn: true } }
      - { from: gear/magnum-rounds, system: { count: 25 } }
      - { from: feats/alertness }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: 2 }
            - { like: printed, stat: reflex, amount: -2 }
            - { like: printed, stat: stealth, amount: 1 }
    system:
      abilities:
        { str: { score: 8 }, dex: { score: 13 }, con: { score: 11 }, wis: { score: 11 }, cha: { score: 8 } }
      health: { max: 4 }
      skills:
        notice: { ranks: 1 }
        stealth: { ranks: 4 }
      size: small
      weight: 35
      creature:
        type: humanoid
        challengeRating: 0.25
        hitDice: 1
        reach: 5
      senses: { darkvision: 60 }
      allegiances: evil, tribe
      languages: Goblin
      powerLevel: 1
  - name: Kobold
    icon: [horned-reptile, "#8a2a26"]
    story: |
      A tunneller who regards a fair fight as a failure of planning.

      **Tactics.** Keeps out of the light, and retreats past its own traps.
    items:
      - { like: slam, system: { damage: 1d2 } }
      - { from: gear/knife, system: { damage: 1d3, threat: "20" } }
      - { from: gear/revolver, name: Pathfinder, system: { damage: 2d4 } }
      - { from: gear/pistol-rounds, system: { count: 10 } }
      - { from: feats/light-sensitivity }
      - { from: feats/alertness }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: reflex, amount: -2 }
            - { like: printed, stat: will, amount: 2 }
            - { like: printed, stat: stealth, amount: 3 }
    system:
      abilities: { str: { score: 6 }, dex: { score: 13 }, con: { score: 11 } }
      health: { max: 2 }
      skills:
        search: { ranks: 2 }
        stealth: { ranks: 4 }
      ownSkills:
        - { id: skill00000000001, name: Craft (mechancal), base: craft, ability: int, ranks: 2 }
      size: small
      weight: 35
      creature:
        type: humanoid
        challengeRating: 0.16666666666666666
        hitDice: 0.5
        naturalArmor: 1
        reach: 5
      senses: { darkvision: 60 }
      allegiances: evil, law
      languages: Draconic
      powerLevel: 1
  - name: Troglodyte
    icon: [lizardman, "#5c5a22"]
    story: |
      A cave lizard that walks upright. The smell arrives first.

      **Tactics.** Use Stench as the fight opens, throw a javelin, and close on whoever retches.
    items:
      - { like: claw, system: { damage: 1d4, times: "2" } }
      - { like: bite, system: { damage: 1d4, natural: secondary } }
      - { from: gear/sap }
      - { from: gear/javelin, system: { endless: true } }
      - { from: feats/stench, values: { saveDc: "13" } }
      - { from: feats/multiattack }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: 3 }
            - { like: printed, stat: reflex, amount: -3 }
            - { like: printed, stat: stealth, amount: 2 }
    system:
      abilities: { dex: { score: 9 }, con: { score: 14 }, int: { score: 8 } }
      health: { max: 13 }
      skills:
        notice: { ranks: 3 }
        stealth: { ranks: 5 }
      creature:
        type: humanoid
        challengeRating: 1
        hitDice: 2
        naturalArmor: 6
        reach: 5
        fullAttacks: Sap, Bite -3
      senses: { darkvision: 90 }
      allegiances: chaos, evil
      powerLevel: 1
  - name: Ogre
    icon: [ogre, "#6b4a2a"]
    story: |
      Collects debts, tolls and teeth for anyone who feeds it.

      **Tactics.** Stands in a doorway and lets its reach punish those who come near.
    items:
      - { from: gear/club, name: Huge club, system: { damage: 2d6 } }
      - { like: slam, system: { damage: 1d4 } }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/weapon-focus, picks: { weapon: Huge club } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: damage, amount: 2, provided: using(weapon) && using(hugeclub) && melee }
            - { like: printed, stat: damage, amount: -2, provided: using(weapon) && using(slam) && melee }
    system:
      abilities:
        { str: { score: 21 }, dex: { score: 8 }, con: { score: 15 }, int: { score: 6 }, cha: { score: 7 } }
      health: { max: 26 }
      skills:
        climb: { ranks: 1 }
        notice: { ranks: 3 }
      size: large
      speed: 40
      weight: 1000
      creature:
        type: giant
        challengeRating: 2
        hitDice: 4
        naturalArmor: 5
        reach: 10
      senses: { lowLight: 1000000 }
      allegiances: chaos, evil
      languages: Giant
      powerLevel: 2
  - name: Troll
    icon: [troll, "#3f6b2a"]
    story: |
      It has never had to learn caution, since everything grows back. Only fire and acid leave a mark.

      **Tactics.** Makes a full attack on one foe, so that both claws land and rend. It goes first for anyone who carries a flame.
    items:
      - { like: claw, system: { times: "2" } }
      - { like: bite, system: { natural: secondary } }
      - { from: feats/rend, values: { amount: 2d6+9 }, picks: { weapon: Claw } }
      - { from: feats/alertness }
      - { from: feats/multiattack }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: defense, amount: 1, bonusType: dodge }
            - { like: printed, stat: defense, amount: -1 }
    system:
      abilities:
        {
          str: { score: 23 },
          dex: { score: 14 },
          con: { score: 23 },
          int: { score: 6 },
          wis: { score: 9 },
          cha: { score: 6 },
        }
      health: { max: 63 }
      skills:
        notice: { ranks: 4 }
      size: large
      weight: 1000
      creature:
        type: giant
        challengeRating: 5
        hitDice: 6
        naturalArmor: 7
        reach: 10
        regeneration: 5
        regenerationPassedBy: acid, fire
      senses: { darkvision: 90, scent: 30 }
      allegiances: chaos, evil
      languages: Giant
  - name: Troll Veteran
    icon: [troll, "#5c5a22"]
    story: |
      A troll that has lived through several wars and kept a rifle from the last.

      **Tactics.** Fires as it walks in, drops the gun, and rends.
    items:
      - { from: classes/tough, system: { levels: 7 } }
      - { like: claw, system: { times: "2" } }
      - { like: bite, system: { natural: secondary } }
      - { from: gear/assault-rifle, name: M16A2 }
      - { from: gear/mesh-vest }
      - { from: gear/rifle-rounds, system: { count: 200 } }
      - { from: feats/rend, values: { amount: 2d6+9 }, picks: { weapon: Claw } }
      - { from: feats/advanced-firearms-proficiency }
      - { from: feats/alertness }
      - { from: feats/heroic-surge }
      - { from: feats/improved-bull-rush }
      - { from: feats/multiattack }
      - { from: feats/power-attack }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/vehicle-expert }
      - { from: feats/acid-resistance }
      - { from: feats/fire-resistance }
      - { from: feats/robust }
      - { from: feats/second-wind }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: -1 }
            - { like: printed, stat: defense, amount: 1, bonusType: dodge }
            - { like: printed, stat: defense, amount: -1 }
            - { like: printed, stat: attack, amount: 4, provided: using(weapon) && using(m16a2) && ranged }
    system:
      abilities:
        {
          str: { score: 23 },
          dex: { score: 14 },
          con: { score: 25 },
          int: { score: 6 },
          wis: { score: 9 },
          cha: { score: 6 },
        }
      health: { max: 163 }
      heroPoints: { value: 3 }
      skills:
        climb: { ranks: 2 }
        drive: { ranks: 3 }
        notice: { ranks: 4 }
      size: large
      weight: 1000
      creature:
        type: giant
        challengeRating: 12
        hitDice: 6
        naturalArmor: 7
        reach: 10
        regeneration: 5
        regenerationPassedBy: acid, fire
      senses: { darkvision: 90, scent: 30 }
      allegiances: chaos, evil
      languages: English, Giant
      powerLevel: 12
