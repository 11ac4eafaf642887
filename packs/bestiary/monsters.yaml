type: npc
folder: Monsters
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Flesh Golem
    icon: [frankenstein-creature, "#4f5b6b"]
    story: |
      Six donors, a mile of thread and one stormy night.

      **Tactics.** Walks at whatever its maker points to. Bullets barely mark it, fire slows it, and lightning feeds it.
    items:
      - { like: slam, system: { damage: 2d8, times: "2" } }
      - { from: feats/berserk }
      - { from: feats/magic-immunity }
    system:
      abilities: { str: { score: 21 }, dex: { score: 9 }, wis: { score: 11 }, cha: { score: 1 } }
      health: { max: 69 }
      size: large
      weight: 1000
      creature:
        type: construct
        challengeRating: 7
        hitDice: 9
        missing: { con: true, int: true }
        naturalArmor: 10
        reach: 10
        dr: 15
        drPassedBy: "+1"
      allegiances: none or owner
      powerLevel: 7
  - name: Gargoyle
    icon: [gargoyle, "#4f5b6b"]
    story: |
      Yesterday the cathedral had eleven statues.

      **Tactics.** Holds still until someone is alone, then drops on them. Without an enchanted weapon, the heroes should run.
    items:
      - { like: claw, system: { damage: 1d4, times: "2" } }
      - { like: bite, system: { natural: secondary } }
      - {
          name: Gore,
          type: weapon,
          icon: [bull-horns, "#5a4a2a"],
          system: { damageType: piercing, natural: secondary },
        }
      - { from: feats/freeze }
      - { from: feats/keen-sight }
      - { from: feats/multiattack }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - { from: feats/weapon-finesse, picks: { weapon: Claw } }
      - { from: feats/weapon-finesse, picks: { weapon: Gore } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: defense, amount: -2, bonusType: natural }
            - { like: printed, stat: defense, amount: 2, bonusType: dodge }
    system:
      abilities:
        {
          str: { score: 11 },
          dex: { score: 14 },
          con: { score: 18 },
          int: { score: 6 },
          wis: { score: 11 },
          cha: { score: 7 },
        }
      health: { max: 38 }
      skills:
        notice: { ranks: 4 }
        stealth: { ranks: 7 }
      speed: 45
      creature:
        type: magicalBeast
        challengeRating: 4
        hitDice: 4
        naturalArmor: 4
        reach: 5
        speeds: { fly: 75 }
        dr: 15
        drPassedBy: "+1"
      allegiances: chaos, evil
      languages: Terran
      powerLevel: 4
  - name: Invisible Stalker
    icon: [invisible-face, "#2a5b9a"]
    story: |
      A wind that has been given one name to hunt.

      **Tactics.** Use Natural Invisibility as you place it. It strikes its quarry, shifts, and ignores everyone else.
    items:
      - { like: slam, system: { damage: 1d8 } }
      - { from: feats/natural-invisibility }
      - { from: feats/improved-tracking }
      - { from: feats/combat-reflexes }
      - { from: feats/improved-initiative }
      - { from: feats/weapon-focus, picks: { weapon: Slam } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: -4 }
            - { like: printed, stat: reflex, amount: 4 }
    system:
      abilities:
        {
          str: { score: 18 },
          dex: { score: 19 },
          con: { score: 14 },
          int: { score: 14 },
          wis: { score: 15 },
          cha: { score: 11 },
        }
      health: { max: 52 }
      skills:
        notice: { ranks: 11 }
        search: { ranks: 9 }
        stealth: { ranks: 11 }
      size: large
      weight: 1000
      creature:
        type: elemental
        subtypes: air
        challengeRating: 7
        hitDice: 8
        naturalArmor: 4
        reach: 10
        speeds: { fly: 30 }
        maneuverability: perfect
        fullAttacks: Slam, Slam -5
      senses: { darkvision: 60 }
      allegiances: none or master
      powerLevel: 7
  - name: Medusa
    icon: [medusa-head, "#3f6b2a"]
    story: |
      A dealer in very lifelike garden statues, who wears a scarf and dark glasses.

      **Tactics.** Talks until everyone is close, then uses Gaze. She shoots those who shut their eyes.
    items:
      - { from: gear/knife, system: { threat: "20" } }
      - {
          name: Snakes,
          type: weapon,
          icon: [snake-bite, "#5a4a2a"],
          system: { damageType: piercing, damage: 1d4, natural: secondary },
        }
      - { from: gear/service-pistol, name: Glock 17 }
      - { from: gear/overcoat }
      - { from: gear/pistol-rounds }
      - { from: feats/gaze, values: { saveDc: "15" } }
      - {
          from: feats/poison,
          picks: { weapon: Snakes, sapped: str },
          values: { later: 2d6, saveDc: "14", amount: 1d6 },
        }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/point-blank-shot }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/weapon-finesse, picks: { weapon: Snakes } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: attack, amount: 1, provided: using(weapon) && using(glock17) && ranged }
    system:
      abilities:
        { dex: { score: 15 }, con: { score: 12 }, int: { score: 12 }, wis: { score: 13 }, cha: { score: 15 } }
      health: { max: 33 }
      skills:
        bluff: { ranks: 9 }
        disguise: { ranks: 9 }
        notice: { ranks: 9 }
        stealth: { ranks: 7 }
      creature:
        type: monstrousHumanoid
        challengeRating: 7
        hitDice: 6
        naturalArmor: 3
        reach: 5
        fullAttacks: Knife, Snakes
      senses: { darkvision: 60 }
      allegiances: Evil, law
      languages: English, Spanish
      powerLevel: 7
  - name: Minotaur
    icon: [minotaur, "#8a2a26"]
    story: |
      It has the run of the old service tunnels, and knows every turn.

      **Tactics.** Charges down a straight passage horns first, then swings the pipe.
    items:
      - { name: Huge lead pipe, type: weapon, icon: [wood-club, "#5a4a2a"], system: { damage: 2d6 } }
      - {
          name: Gore,
          type: weapon,
          icon: [bull-horns, "#5a4a2a"],
          system: { damageType: piercing, damage: 1d8, natural: secondary },
        }
      - { like: slam, system: { damage: 1d4 } }
      - { from: feats/charge, values: { amount: 4d6+6 } }
      - { from: feats/natural-cunning }
      - { from: feats/archaic-weapons-proficiency }
      - { from: feats/great-fortitude }
      - { from: feats/power-attack }
      - like: statBlock
        system:
          effects:
            - like: printed
              stat: damage
              amount: 2
              provided: using(weapon) && using(hugeleadpipe) && melee
    system:
      abilities: { str: { score: 19 }, con: { score: 15 }, int: { score: 7 }, cha: { score: 8 } }
      health: { max: 39 }
      skills:
        intimidate: { ranks: 6 }
        jump: { ranks: 4 }
        notice: { ranks: 8 }
        search: { ranks: 8 }
      size: large
      weight: 1000
      creature:
        type: monstrousHumanoid
        challengeRating: 4
        hitDice: 6
        naturalArmor: 5
        reach: 10
        fullAttacks: Huge lead pipe (-2), Huge lead pipe -5 (-2), Gore; Slam, Slam -5, Gore
      senses: { darkvision: 60, scent: 30 }
      allegiances: chaos, evil
      languages: Giant
      powerLevel: 4
  - name: Monstrous Flytrap
    icon: [carnivorous-plant, "#3f6b2a"]
    story: |
      The pride of a greenhouse whose gardeners keep giving notice.

      **Tactics.** Bites to get a hold, then pins each round to drink. It lets go when its meal is dead.
    items:
      - { like: bite }
      - { from: feats/improved-grab, picks: { weapon: Bite } }
      - { from: feats/swallow-whole, values: { amount: "0", largest: "-2" } }
      - { from: feats/blood-drain, values: { amount: 1d6+13 } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: attack, amount: 1, provided: using(weapon) && using(bite) && melee }
    system:
      abilities:
        { str: { score: 28 }, dex: { score: 7 }, con: { score: 21 }, wis: { score: 14 }, cha: { score: 14 } }
      health: { max: 104 }
      size: huge
      speed: 20
      weight: 10000
      creature:
        type: plant
        challengeRating: 7
        hitDice: 11
        naturalArmor: 8
        reach: 10
        fullAttacks: Bite, Bite -5
      senses: { blindsight: 60 }
      allegiances: none or owner
      powerLevel: 7
  - name: Scout Robot
    icon: [mono-wheel-robot, "#4f5b6b"]
    story: |
      A camera and two small arms on a chassis the size of a shoebox.

      **Tactics.** It has no weapon. It watches, and leaves to tell someone.
    items:
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: initiative, amount: 1 }
    system:
      abilities: { str: { score: 6 }, dex: { score: 12 } }
      health: { max: 2 }
      size: tiny
      speed: 20
      weight: 5
      creature:
        type: construct
        challengeRating: 0.25
        hitDice: 0.5
        missing: { con: true, int: true }
        reach: 0
      powerLevel: 1
  - name: Terrestrial Effluvium
    icon: [slime, "#5c5a22"]
    story: |
      A lake of works runoff that has started to move against the current. Direct sunlight deals it 50 damage a round.

      **Tactics.** Comes out at night and slaps at whatever stirs. Each victim must stop to wash, or go on burning.
    items:
      - { like: slam, system: { effects: [{ damage: 1d6, damageType: acid }], damage: 2d8 } }
      - { from: feats/acidic-enzymes }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: grapple, amount: -4 }
            - { like: printed, stat: attack, amount: 4, provided: using(weapon) && using(slam) && melee }
            - { like: printed, stat: damage, amount: -6, provided: using(weapon) && using(slam) && melee }
    system:
      abilities:
        { str: { score: 44 }, dex: { score: 6 }, con: { score: 26 }, wis: { score: 1 }, cha: { score: 1 } }
      health: { max: 472 }
      size: colossal
      speed: 10
      weight: 400000
      creature:
        type: ooze
        challengeRating: 15
        hitDice: 32
        missing: { int: true }
        naturalArmor: 6
        reach: 15
        fullAttacks: Slam, Slam -5, Slam -10, Slam -15
        resistances:
          [
            { kind: immune, against: "ballistic, piercing", amount: 0 },
            { kind: double, against: sonic, amount: 0 },
          ]
      senses: { blindsight: 60 }
      powerLevel: 15
  - name: Werewolf
    icon: [werewolf, "#4f5b6b"]
    story: |
      A good neighbour for twenty-seven nights in the month. These are its numbers on the other one.

      **Tactics.** Bites, drags its victim down, and shrugs off anything that is not silver.
    items:
      - { from: classes/strong, system: { levels: 5 } }
      - { like: bite }
      - { from: gear/combat-shotgun, name: Mossberg }
      - { from: gear/cleaver, system: { endless: true } }
      - { from: gear/shotgun-shells, system: { count: 12 } }
      - { from: feats/alternate-form }
      - { from: feats/curse-of-lycanthropy, picks: { weapon: Bite } }
      - { from: feats/trip, picks: { weapon: Bite } }
      - { from: feats/wolf-empathy }
      - { from: feats/athletic }
      - { from: feats/heroic-surge }
      - { from: feats/iron-will }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/power-attack }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - { from: feats/melee-smash }
      - { from: feats/improved-melee-smash }
      - { from: feats/advanced-melee-smash }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: baseAttack, amount: -1 }
            - { like: printed, stat: fortitude, amount: 3 }
            - { like: printed, stat: will, amount: -2 }
            - { like: printed, stat: defense, amount: -2, bonusType: dodge }
            - { like: printed, stat: damage, amount: -2, provided: using(weapon) && using(bite) && melee }
    system:
      abilities:
        {
          str: { score: 18 },
          dex: { score: 18 },
          con: { score: 17 },
          int: { score: 12 },
          wis: { score: 12 },
          cha: { score: 8 },
        }
      health: { max: 52 }
      heroPoints: { value: 2 }
      skills:
        climb: { ranks: 4 }
        handleAnimal: { ranks: 4 }
        jump: { ranks: 4 }
        notice: { ranks: 5 }
        profession: { ranks: 4 }
        stealth: { ranks: 2 }
        survival: { ranks: 4 }
        swim: { ranks: 4 }
      ownSkills:
        - { id: skill00000000001, name: Knowledge (current events), base: knowledge, ability: int, ranks: 4 }
        - { id: skill00000000002, name: Knowledge (popular culture), base: knowledge, ability: int, ranks: 4 }
        - { id: skill00000000003, name: Knowledge (streetwise), base: knowledge, ability: int, ranks: 4 }
      speed: 50
      creature:
        type: humanoid
        challengeRating: 7
        hitDice: 2
        naturalArmor: 2
        reach: 5
        dr: 15
        drPassedBy: silver
      senses: { darkvision: 60, scent: 30 }
      allegiances: evil, chaos
      languages: any two
      powerLevel: 7
  - name: Wyrm Hatchling
    icon: [wyvern, "#8a2a26"]
    story: |
      As big as a pony already, and always hungry.

      **Tactics.** Breathes on a row of foes, then stings whoever still stands.
    items:
      - {
          name: Sting,
          type: weapon,
          icon: [scorpion-tail, "#5a4a2a"],
          system: { damageType: piercing, damage: 1d4, natural: primary },
        }
      - { like: bite, system: { damage: 1d8, natural: secondary } }
      - { like: claw, system: { natural: secondary, times: "2" } }
      - { from: feats/breath-weapon, picks: { element: fire }, values: { amount: 3d10, saveDc: "15" } }
      - { from: feats/improved-grab }
      - { from: feats/poison, picks: { weapon: Sting }, values: { amount: 2d6, later: 2d6, saveDc: "15" } }
      - { from: feats/alertness }
      - { from: feats/weapon-focus, picks: { weapon: Sting } }
    system:
      abilities: { str: { score: 15 }, con: { score: 15 }, int: { score: 6 }, wis: { score: 12 } }
      health: { max: 59 }
      skills:
        notice: { ranks: 7 }
        search: { ranks: 7 }
        stealth: { ranks: 7 }
      speed: 20
      creature:
        type: dragon
        challengeRating: 6
        hitDice: 7
        naturalArmor: 8
        reach: 5
        speeds: { fly: 60, burrow: 20 }
        maneuverability: poor
      senses: { darkvision: 60, scent: 30 }
      allegiances: evil
      powerLevel: 6
  - name: Wyrm
    icon: [dragon-head, "#8a2a26"]
    story: |
      Pilots chart its hunting range as they would a storm.

      **Tactics.** Burns a line through the party from the air, snatches one of them, and flings them away.
    items:
      - {
          name: Sting,
          type: weapon,
          icon: [scorpion-tail, "#5a4a2a"],
          system: { damageType: piercing, damage: 1d8, natural: primary },
        }
      - { like: bite, system: { damage: 2d8, natural: secondary } }
      - { like: claw, system: { damage: 2d6, natural: secondary, times: "2" } }
      - {
          from: feats/breath-weapon,
          picks: { spreads: line, element: fire },
          values: { amount: 10d10, feet: "60", saveDc: "25" },
        }
      - { from: feats/improved-grab, picks: { weapon: Claw } }
      - { from: feats/fling }
      - { from: feats/poison, picks: { weapon: Sting }, values: { amount: 2d6, saveDc: "25" } }
      - { from: feats/alertness }
      - { from: feats/cleave }
      - { from: feats/multiattack }
      - { from: feats/power-attack }
      - { from: feats/weapon-focus, picks: { weapon: Sting } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: attack, amount: 1, provided: using(weapon) && using(bite) && melee }
            - { like: printed, stat: attack, amount: 1, provided: using(weapon) && using(claw) && melee }
    system:
      abilities:
        { str: { score: 31 }, dex: { score: 7 }, con: { score: 23 }, int: { score: 6 }, wis: { score: 12 } }
      health: { max: 237 }
      skills:
        notice: { ranks: 19 }
        search: { ranks: 19 }
        stealth: { ranks: 19 }
      size: huge
      speed: 20
      weight: 10000
      creature:
        type: dragon
        challengeRating: 17
        hitDice: 19
        naturalArmor: 15
        reach: 10
        speeds: { fly: 60, burrow: 20 }
        maneuverability: poor
      senses: { darkvision: 60, scent: 30 }
      allegiances: evil
      powerLevel: 17
