type: npc
folder: Fiends
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Rotlord
    icon: [daemon-skull, "#5c5a22"]
    story: |
      A fiend of plague pits, which heals only in the day after it has eaten a corpse.

      **Tactics.** Holds foes off with its pincers, and bites each of them once to spread the sickness.
    items:
      - {
          name: Pincer,
          type: weapon,
          icon: [pincers, "#5a4a2a"],
          system: { damageType: slashing, reach: "5", natural: primary, times: "2" },
        }
      - { like: bite, system: { damage: 1d8, natural: secondary } }
      - { from: feats/disease, picks: { weapon: Bite }, values: { saveDc: "15" } }
      - { from: feats/telepathy }
      - { from: feats/multiattack }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/track }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: damage, amount: 2, provided: using(weapon) && using(pincer) && melee }
            - { like: printed, stat: damage, amount: 5, provided: using(weapon) && using(bite) && melee }
    system:
      abilities:
        {
          str: { score: 20 },
          dex: { score: 8 },
          con: { score: 17 },
          int: { score: 11 },
          wis: { score: 12 },
          cha: { score: 12 },
        }
      health: { max: 37 }
      skills:
        climb: { ranks: 5 }
        notice: { ranks: 5 }
        search: { ranks: 5 }
        stealth: { ranks: 5 }
        survival: { ranks: 5 }
      ownSkills: []
      size: large
      speed: 20
      weight: 1000
      creature:
        type: outsider
        challengeRating: 4
        hitDice: 5
        naturalArmor: 14
        reach: 5
        resistances:
          [
            { kind: immune, against: "bludgeoning, poison", amount: 0 },
            { kind: resistant, against: "cold, fire", amount: 10 },
          ]
        fastHealing: 3
        fullAttacks: Pincer (-2), Pincer (-2), Bite
      senses: { darkvision: 60 }
      allegiances: evil
      languages: Abyssal, Latin
      powerLevel: 4
  - name: Skinhusker
    icon: [devil-mask, "#8a2a26"]
    story: |
      A red, starved giant with saws for forearms. When it dies, it bursts over those beside it: @Damage[2d6 fire, Reflex DC 12 half].

      **Tactics.** Wades into the thick of the party, where it can cleave.
    items:
      - {
          name: Bone armblade,
          type: weapon,
          icon: [bone-knife, "#5a4a2a"],
          system: { damageType: slashing, damage: 1d8, threat: "19", natural: primary, times: "2" },
        }
      - { from: feats/improved-critical, picks: { weapon: Bone armblade } }
      - { from: feats/telepathy }
      - { from: feats/cleave }
      - { from: feats/power-attack }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - like: printed
              stat: damage
              amount: 2
              provided: using(weapon) && using(bonearmblade) && melee
    system:
      abilities:
        {
          str: { score: 21 },
          dex: { score: 8 },
          con: { score: 17 },
          int: { score: 13 },
          wis: { score: 14 },
          cha: { score: 14 },
        }
      health: { max: 52 }
      skills:
        intimidate: { ranks: 9 }
        notice: { ranks: 9 }
        search: { ranks: 9 }
        survival: { ranks: 9 }
      ownSkills: []
      size: large
      weight: 1000
      creature:
        type: outsider
        challengeRating: 6
        hitDice: 7
        naturalArmor: 14
        reach: 10
        resistances:
          [
            { kind: immune, against: "fire, poison", amount: 0 },
            { kind: resistant, against: electricity, amount: 20 },
          ]
        dr: 10
        drPassedBy: "+1"
        fullAttacks: Bone armblade (-2), Bone armblade (-2)
      senses: { darkvision: 60 }
      allegiances: evil, chaos
      languages: Abyssal, Latin
      powerLevel: 6
  - name: Festergog
    icon: [vomiting, "#3f6b2a"]
    story: |
      A hill of sores with a scholar's mind, which would rather bargain than walk.

      **Tactics.** Use Stench when foes come close, then batter those who are doubled over. Blades hurt it most.
    items:
      - { like: slam, system: { damage: 2d6 } }
      - { from: feats/stench, values: { saveDc: "21" }, picks: { strength: nauseates } }
      - { from: feats/telepathy }
      - { from: feats/blind-fight }
      - { from: feats/frightful-presence }
      - { from: feats/iron-will }
      - { from: feats/power-attack }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: baseAttack, amount: 4 }
            - { like: printed, stat: [fortitude, reflex, will], amount: 2 }
            - { like: printed, stat: climb, amount: 5 }
    system:
      abilities:
        {
          str: { score: 28 },
          dex: { score: 6 },
          con: { score: 20 },
          int: { score: 16 },
          wis: { score: 15 },
          cha: { score: 16 },
        }
      health: { max: 114 }
      skills:
        bluff: { ranks: 12 }
        climb: { ranks: 15 }
        intimidate: { ranks: 12 }
        notice: { ranks: 12 }
        search: { ranks: 12 }
        senseMotive: { ranks: 12 }
        survival: { ranks: 12 }
      ownSkills: []
      size: huge
      speed: 20
      weight: 10000
      creature:
        type: outsider
        challengeRating: 9
        hitDice: 12
        naturalArmor: 16
        reach: 10
        speeds: { climb: 20 }
        resistances:
          [
            { kind: immune, against: "electricity, poison", amount: 0 },
            { kind: resistant, against: "acid, fire", amount: 20 },
          ]
        dr: 10
        drPassedBy: slashing
        fullAttacks: Slam (-4), Slam -5 (-4), Slam -10 (-4), Slam -15 (-4)
      senses: { darkvision: 60 }
      allegiances: evil, chaos
      languages: Abyssal, Draconic, English, Latin
      powerLevel: 9
