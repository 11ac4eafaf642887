type: npc
folder: Undead
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Skeleton
    icon: [skeleton, "#4f5b6b"]
    story: |
      It still stands the last watch that it was given.

      **Tactics.** Walks straight in and claws. A club serves better against it than a gun.
    items:
      - { like: claw, system: { damage: 1d4, times: "2" } }
      - { from: feats/skeleton-immunities }
      - { from: feats/improved-initiative }
      - { from: feats/simple-weapons-proficiency }
    system:
      abilities: { dex: { score: 12 }, cha: { score: 1 } }
      health: { max: 6 }
      creature:
        type: undead
        challengeRating: 0.3333333333333333
        hitDice: 1
        missing: { con: true, int: true }
        naturalArmor: 2
        reach: 5
      allegiances: creator
      powerLevel: 1
  - name: Ogre Skeleton
    icon: [dinosaur-bones, "#4f5b6b"]
    story: |
      Wired together for a museum, and since put back to work.

      **Tactics.** Guards one spot, and strikes whatever comes in reach.
    items:
      - { like: claw, system: { times: "2" } }
      - { from: gear/club, name: Great club, system: { damage: 2d6 } }
      - { from: feats/skeleton-immunities }
      - { from: feats/improved-initiative }
      - { from: feats/simple-weapons-proficiency }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: [baseAttack, fortitude, reflex, will, grapple], amount: -1 }
            - { like: printed, stat: damage, amount: 2, provided: using(weapon) && using(greatclub) && melee }
    system:
      abilities: { str: { score: 21 }, cha: { score: 1 } }
      health: { max: 22 }
      size: large
      weight: 1000
      creature:
        type: undead
        challengeRating: 2
        hitDice: 4
        missing: { con: true, int: true }
        naturalArmor: 3
        reach: 10
      allegiances: creator
      powerLevel: 2
  - name: Zombie
    icon: [shambling-zombie, "#5c5a22"]
    story: |
      Slow, stupid and seldom fewer than a dozen.

      **Tactics.** It has one action, so it charges when it can and otherwise shuffles closer.
    items:
      - { like: slam }
      - { from: feats/move-or-attack-action-only }
      - { from: feats/toughness }
    system:
      abilities: { str: { score: 13 }, dex: { score: 8 }, cha: { score: 1 } }
      health: { max: 16 }
      creature:
        type: undead
        challengeRating: 0.5
        hitDice: 2
        missing: { con: true, int: true }
        naturalArmor: 2
        reach: 5
      allegiances: none or creator
      powerLevel: 1
  - name: Crocodile Zombie
    icon: [croc-jaws, "#4f5b6b"]
    story: |
      The swamp's worst resident, now with no need to breathe or sleep.

      **Tactics.** Lies on the bottom until it is stepped on, then bites and holds.
    items:
      - { like: bite, system: { damage: 2d8 } }
      - {
          name: Tail slap,
          type: weapon,
          icon: [reptile-tail, "#5a4a2a"],
          system: { damageType: bludgeoning, natural: primary },
        }
      - { from: feats/move-or-attack-action-only }
      - { from: feats/aquatic }
      - { from: feats/improved-grab, picks: { weapon: Bite }, values: { largest: "0" } }
      - { from: feats/toughness }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: baseAttack, amount: -2 }
            - { like: printed, stat: fortitude, amount: 5 }
            - { like: printed, stat: reflex, amount: 2 }
            - { like: printed, stat: will, amount: -6 }
            - { like: printed, stat: damage, amount: 4, provided: using(weapon) && using(bite) && melee }
            - { like: printed, stat: damage, amount: 4, provided: using(weapon) && using(tailslap) && melee }
    system:
      abilities: { str: { score: 29 }, cha: { score: 1 } }
      health: { max: 94 }
      size: huge
      speed: 20
      weight: 10000
      creature:
        type: undead
        challengeRating: 6
        hitDice: 14
        missing: { con: true, int: true }
        naturalArmor: 7
        reach: 10
        speeds: { swim: 30 }
        fullAttacks: Bite; Tail slap
      senses: { lowLight: 1000000 }
      allegiances: none or creator
      powerLevel: 6
  - name: Mummy
    icon: [mummy-head, "#5c5a22"]
    story: |
      It woke in a packing crate, and wants its things back.

      **Tactics.** Use Despair as it appears. It lays hands on those who freeze, and keeps clear of fire.
    items:
      - { like: slam }
      - { from: feats/despair, values: { saveDc: "15" } }
      - { from: feats/mummy-rot, picks: { weapon: Slam } }
      - { from: feats/resistant-to-blows }
      - { from: feats/alertness }
      - { from: feats/archaic-weapons-proficiency }
      - { from: feats/toughness }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: baseAttack, amount: 1 }
    system:
      abilities:
        { str: { score: 17 }, dex: { score: 8 }, int: { score: 6 }, wis: { score: 14 }, cha: { score: 15 } }
      health: { max: 42 }
      skills:
        notice: { ranks: 5 }
        stealth: { ranks: 9 }
      speed: 20
      creature:
        type: undead
        challengeRating: 4
        hitDice: 6
        missing: { con: true }
        naturalArmor: 8
        reach: 5
        resistances: [{ kind: halfAgain, against: fire, amount: 0 }]
        dr: 5
        drPassedBy: "+1"
      senses: { darkvision: 60 }
      allegiances: evil, law
      languages: Egyptian
      powerLevel: 4
  - name: Vampire
    icon: [vampire-dracula, "#8a2a26"]
    story: |
      Old money, late hours and a staff who never give notice. Sunlight destroys it.

      **Tactics.** Dominates the best shot, drains the others with its slam, and leaves as mist before it can lose.
    items:
      - { from: classes/fast, system: { levels: 2 } }
      - { from: classes/charismatic, system: { levels: 3 } }
      - { like: slam }
      - { from: gear/katana, name: Mastercraft katana }
      - { from: gear/cell-phone }
      - { from: feats/blood-drain, picks: { sapped: con } }
      - { from: feats/create-spawn }
      - { from: feats/domination, values: { saveDc: "17" } }
      - { from: feats/energy-drain, picks: { weapon: Slam }, values: { levels: "2" } }
      - { from: feats/alternate-form }
      - { from: feats/children-of-the-night }
      - { from: feats/gaseous-form }
      - { from: feats/spider-climb }
      - { from: feats/alertness }
      - { from: feats/combat-reflexes }
      - { from: feats/dodge }
      - { from: feats/exotic-melee-weapon-proficiency, picks: { weapon: Mastercraft katana } }
      - { from: feats/improved-initiative }
      - { from: feats/iron-will }
      - { from: feats/lightning-reflexes }
      - { from: feats/renown }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/stealthy }
      - { from: feats/windfall }
      - { from: feats/evasion }
      - { from: feats/charm }
      - { from: feats/favor }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: [bluff, stealth], amount: 4 }
            - { like: printed, stat: damage, amount: -2, provided: using(weapon) && using(slam) && melee }
            - like: printed
              stat: attack
              amount: 1
              provided: using(weapon) && using(mastercraftkatana) && melee
            - like: printed
              stat: damage
              amount: -6
              provided: using(weapon) && using(mastercraftkatana) && melee
    system:
      abilities: { str: { score: 19 }, dex: { score: 18 }, int: { score: 14 }, cha: { score: 20 } }
      health: { max: 32 }
      heroPoints: { value: 2 }
      skills:
        bluff: { ranks: 8 }
        diplomacy: { ranks: 4 }
        disguise: { ranks: 4 }
        drive: { ranks: 4 }
        gatherInformation: { ranks: 4 }
        intimidate: { ranks: 4 }
        notice: { ranks: 8 }
        search: { ranks: 8 }
        senseMotive: { ranks: 8 }
        stealth: { ranks: 8 }
      ownSkills:
        - { id: skill00000000001, name: Knowledge (art), base: knowledge, ability: int, ranks: 4 }
        - { id: skill00000000002, name: Knowledge (current events), base: knowledge, ability: int, ranks: 5 }
        - { id: skill00000000003, name: Knowledge (popular culture), base: knowledge, ability: int, ranks: 5 }
        - {
            id: skill00000000004,
            name: Perform (stringed instruments),
            base: perform,
            ability: cha,
            ranks: 4,
          }
      creature:
        type: undead
        challengeRating: 7
        missing: { con: true }
        naturalArmor: 6
        reach: 5
        resistances: [{ kind: resistant, against: "cold, electricity", amount: 20 }]
        dr: 15
        drPassedBy: "+1"
        fastHealing: 5
        fullAttacks: Slam, Mastercraft katana
      senses: { darkvision: 60 }
      allegiances: evil, chaos, master
      languages: any two
      powerLevel: 7
