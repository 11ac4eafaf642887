type: npc
folder: Animals
system:
  ignoresLoad: true
  wealth:
    value: 0
  heroPoints:
    value: 0
entries:
  - name: Ape
    icon: [gorilla, "#6b4a2a"]
    story: |
      A silverback with a family behind him.

      **Tactics.** Drums and bluffs first. If that fails, he closes and uses both hands and his teeth.
    items:
      - { like: claw, system: { times: "2" } }
      - { like: bite, system: { natural: secondary } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: climb, amount: 6 }
    system:
      abilities:
        {
          str: { score: 21 },
          dex: { score: 15 },
          con: { score: 14 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 7 },
        }
      health: { max: 26 }
      skills:
        climb: { ranks: 7 }
        notice: { ranks: 5 }
      size: large
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 2
        hitDice: 4
        naturalArmor: 3
        reach: 10
        speeds: { climb: 30 }
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 2
  - name: Bear
    icon: [bear-head, "#6b4a2a"]
    story: |
      Half a ton of appetite that has learned what a food locker is.

      **Tactics.** Swats whoever is nearest, hugs them, and goes on mauling until somebody else hurts it more.
    items:
      - { like: claw, system: { damage: 1d8, times: "2" } }
      - { like: bite, system: { damage: 2d8, natural: secondary } }
      - { from: feats/improved-grab, picks: { weapon: Claw } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: climb, amount: 1 }
    system:
      abilities:
        {
          str: { score: 27 },
          dex: { score: 13 },
          con: { score: 19 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 6 },
        }
      health: { max: 51 }
      skills:
        climb: { ranks: 9 }
        notice: { ranks: 5 }
      size: large
      speed: 40
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 4
        hitDice: 6
        naturalArmor: 5
        reach: 10
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 4
  - name: Cat
    icon: [cat, "#6b4a2a"]
    story: |
      Every ship has one, and it knows ways through the hull that the crew do not.

      **Tactics.** Hides. Scratches only when it is picked up.
    items:
      - { like: claw, system: { damage: 1d2, times: "2" } }
      - { like: bite, system: { damage: 1d3, natural: secondary } }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - { from: feats/weapon-finesse, picks: { weapon: Claw } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 4 }
            - { like: printed, stat: climb, amount: 5 }
            - { like: printed, stat: stealth, amount: 11 }
            - { like: printed, stat: jump, amount: 6 }
    system:
      abilities:
        { str: { score: 3 }, dex: { score: 15 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 7 } }
      health: { max: 2 }
      skills:
        acrobatics: { ranks: 4 }
        climb: { ranks: 4 }
        jump: { ranks: 4 }
        notice: { ranks: 3 }
        stealth: { ranks: 4 }
      size: tiny
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 0.25
        hitDice: 0.5
        reach: 0
      senses: { lowLight: 1000000 }
      allegiances: none or owner
      powerLevel: 1
  - name: Crocodile
    icon: [croc-jaws, "#3f6b2a"]
    story: |
      One of the logs at the ford is watching.

      **Tactics.** Waits under water, takes a leg, and backs into the deep with it.
    items:
      - { like: bite, system: { damage: 1d8 } }
      - {
          name: Tail slap,
          type: weapon,
          icon: [reptile-tail, "#5a4a2a"],
          system: { damageType: bludgeoning, damage: 1d12, natural: primary },
        }
      - { from: feats/aquatic }
      - { from: feats/improved-grab, picks: { weapon: Bite }, values: { largest: "0" } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: damage, amount: 2, provided: using(weapon) && using(bite) && melee }
            - { like: printed, stat: damage, amount: 2, provided: using(weapon) && using(tailslap) && melee }
    system:
      abilities:
        {
          str: { score: 19 },
          dex: { score: 12 },
          con: { score: 17 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 2 },
        }
      health: { max: 22 }
      skills:
        notice: { ranks: 4 }
        stealth: { ranks: 6 }
      speed: 20
      mind: mammal
      creature:
        type: animal
        challengeRating: 2
        hitDice: 3
        naturalArmor: 4
        reach: 5
        speeds: { swim: 30 }
        fullAttacks: Bite; Tail slap
      senses: { lowLight: 1000000 }
      powerLevel: 2
  - name: Huge Crocodile
    icon: [croc-jaws, "#5c5a22"]
    story: |
      The river villages have a name for this one, and leave it goats.

      **Tactics.** Tips the boat, then picks one swimmer and holds them under.
    items:
      - { like: bite, system: { damage: 2d8 } }
      - {
          name: Tail slap,
          type: weapon,
          icon: [reptile-tail, "#5a4a2a"],
          system: { damageType: bludgeoning, damage: 1d12, natural: primary },
        }
      - { from: feats/aquatic }
      - { from: feats/improved-grab, picks: { weapon: Bite }, values: { largest: "0" } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: stealth, amount: -1 }
            - { like: printed, stat: damage, amount: 4, provided: using(weapon) && using(bite) && melee }
            - { like: printed, stat: damage, amount: 4, provided: using(weapon) && using(tailslap) && melee }
    system:
      abilities:
        {
          str: { score: 27 },
          dex: { score: 12 },
          con: { score: 19 },
          int: { score: 1 },
          wis: { score: 12 },
          cha: { score: 2 },
        }
      health: { max: 59 }
      skills:
        notice: { ranks: 4 }
      size: huge
      speed: 20
      weight: 10000
      mind: mammal
      creature:
        type: animal
        challengeRating: 4
        hitDice: 7
        naturalArmor: 7
        reach: 10
        speeds: { swim: 30 }
        fullAttacks: Bite; Tail slap
      senses: { lowLight: 1000000 }
      powerLevel: 4
  - name: Deinonychus
    icon: [velociraptor, "#3f6b2a"]
    story: |
      A feathered runner with a sickle on each foot. It is never alone.

      **Tactics.** One shows itself, and the rest come from the sides to flank.
    items:
      - {
          name: Rake,
          type: weapon,
          icon: [claw-slashes, "#5a4a2a"],
          system: { damageType: slashing, damage: 2d6, natural: primary },
        }
      - {
          name: Foreclaw,
          type: weapon,
          icon: [claws, "#5a4a2a"],
          system: { damageType: slashing, damage: 1d3, natural: secondary, times: "2" },
        }
      - { like: bite, system: { damage: 2d4, natural: secondary } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: jump, amount: 2 }
            - { like: printed, stat: notice, amount: 3 }
            - { like: printed, stat: survival, amount: 1 }
    system:
      abilities:
        { str: { score: 19 }, dex: { score: 15 }, con: { score: 17 }, int: { score: 2 }, wis: { score: 12 } }
      health: { max: 30 }
      skills:
        jump: { ranks: 7 }
        notice: { ranks: 7 }
        stealth: { ranks: 5 }
        survival: { ranks: 7 }
      size: large
      speed: 60
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 3
        hitDice: 4
        naturalArmor: 5
        reach: 10
      senses: { lowLight: 1000000, scent: 30 }
      allegiances: none or pack
      powerLevel: 3
  - name: Guard Dog
    icon: [sitting-dog, "#6b4a2a"]
    story: |
      Eighty pounds of loyalty on a long chain.

      **Tactics.** Smells out the hidden, barks, and bites whoever runs.
    items:
      - { like: bite }
    system:
      abilities:
        {
          str: { score: 15 },
          dex: { score: 15 },
          con: { score: 15 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 6 },
        }
      health: { max: 13 }
      skills:
        jump: { ranks: 2 }
        notice: { ranks: 4 }
        swim: { ranks: 3 }
      speed: 40
      mind: mammal
      creature:
        type: animal
        challengeRating: 1
        hitDice: 2
        naturalArmor: 1
        reach: 5
      senses: { scent: 30 }
      allegiances: none or owner
      powerLevel: 1
  - name: Ferret
    icon: [squirrel, "#6b4a2a"]
    story: |
      A ratter, a pickpocket's partner or a pest in the ducts.

      **Tactics.** Gets its teeth into an ankle and stays there.
    items:
      - { like: bite, system: { damage: 1d3 } }
      - { from: feats/attach, picks: { weapon: Bite } }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 4 }
            - { like: printed, stat: climb, amount: 11 }
            - { like: printed, stat: stealth, amount: 7 }
    system:
      abilities:
        { str: { score: 3 }, dex: { score: 15 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 5 } }
      health: { max: 2 }
      skills:
        acrobatics: { ranks: 4 }
        climb: { ranks: 4 }
        notice: { ranks: 3 }
        stealth: { ranks: 4 }
      size: tiny
      speed: 20
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 0.25
        hitDice: 0.5
        reach: 0
        speeds: { climb: 20 }
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 1
  - name: Hawk
    icon: [hawk-emblem, "#6b4a2a"]
    story: |
      A falconer's bird, or somebody's eyes in the sky.

      **Tactics.** Stoops once at a face, and climbs out of reach.
    items:
      - { like: claw, system: { damage: 1d4 } }
      - { from: feats/weapon-finesse, picks: { weapon: Claw } }
    system:
      abilities:
        { str: { score: 6 }, dex: { score: 17 }, int: { score: 2 }, wis: { score: 14 }, cha: { score: 6 } }
      health: { max: 4 }
      skills:
        notice: { ranks: 4 }
      size: tiny
      speed: 10
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 1
        hitDice: 1
        naturalArmor: 2
        reach: 0
        speeds: { fly: 60 }
      allegiances: none or owner
      powerLevel: 1
  - name: Herd Animal
    icon: [bison, "#6b4a2a"]
    story: |
      Cattle or bison, placid until the first gunshot.

      **Tactics.** Alone, it butts and backs off. Five or more stampede away from the fright.
    items:
      - {
          name: Butt,
          type: weapon,
          icon: [ram, "#5a4a2a"],
          system: { damageType: bludgeoning, damage: 1d8, natural: primary },
        }
      - { from: feats/stampede }
    system:
      abilities:
        { str: { score: 18 }, con: { score: 16 }, int: { score: 2 }, wis: { score: 11 }, cha: { score: 4 } }
      health: { max: 37 }
      skills:
        notice: { ranks: 8 }
      size: large
      speed: 40
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 2
        hitDice: 5
        naturalArmor: 4
        reach: 5
      powerLevel: 2
  - name: Horse
    icon: [horse-head, "#6b4a2a"]
    story: |
      Still the best way over ground with no roads.

      **Tactics.** Runs if it can. Cornered and riderless, it lashes out with its hooves.
    items:
      - {
          name: Hoof,
          type: weapon,
          icon: [hoof, "#5a4a2a"],
          system: { damageType: bludgeoning, damage: 1d4, natural: primary, times: "2" },
        }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: fortitude, amount: 1 }
    system:
      abilities:
        {
          str: { score: 13 },
          dex: { score: 13 },
          con: { score: 15 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 6 },
        }
      health: { max: 19 }
      skills:
        notice: { ranks: 5 }
      size: large
      speed: 60
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 1
        hitDice: 3
        naturalArmor: 3
        reach: 5
      senses: { lowLight: 1000000, scent: 30 }
      allegiances: none or owner
      powerLevel: 1
  - name: Monkey
    icon: [monkey, "#6b4a2a"]
    story: |
      Quick fingers, and no notion of property.

      **Tactics.** Takes something shiny and goes straight up.
    items:
      - { like: bite, system: { damage: 1d3 } }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 4 }
            - { like: printed, stat: climb, amount: 13 }
            - { like: printed, stat: stealth, amount: 7 }
    system:
      abilities:
        { str: { score: 3 }, dex: { score: 15 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 5 } }
      health: { max: 4 }
      skills:
        acrobatics: { ranks: 4 }
        climb: { ranks: 4 }
        notice: { ranks: 3 }
        stealth: { ranks: 4 }
      size: tiny
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 0.16666666666666666
        hitDice: 1
        reach: 0
        speeds: { climb: 30 }
      allegiances: none or owner
      powerLevel: 1
  - name: Rat
    icon: [rat, "#4f5b6b"]
    story: |
      There are always more behind the wall.

      **Tactics.** Bites the helpless and flees from everyone else.
    items:
      - { like: bite, system: { damage: 1d3 } }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 4 }
            - { like: printed, stat: [climb, stealth], amount: 12 }
            - { like: printed, stat: swim, amount: 10 }
    system:
      abilities:
        { str: { score: 2 }, dex: { score: 15 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 2 } }
      health: { max: 1 }
      skills:
        acrobatics: { ranks: 4 }
        climb: { ranks: 4 }
        stealth: { ranks: 4 }
        swim: { ranks: 4 }
      size: tiny
      speed: 15
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 0.125
        hitDice: 0.25
        reach: 0
        speeds: { climb: 15, swim: 10 }
      senses: { lowLight: 1000000, scent: 30 }
      allegiances: none or owner
      powerLevel: 1
  - name: Shark
    icon: [shark-jaws, "#2a5b9a"]
    story: |
      It follows the ship for what is thrown over the side.

      **Tactics.** Circles, then goes for whoever is bleeding.
    items:
      - { like: bite }
      - { from: feats/aquatic }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: swim, amount: 2 }
    system:
      abilities:
        {
          str: { score: 13 },
          dex: { score: 15 },
          con: { score: 13 },
          int: { score: 1 },
          wis: { score: 12 },
          cha: { score: 2 },
        }
      health: { max: 16 }
      skills:
        notice: { ranks: 6 }
        swim: { ranks: 6 }
      speed: 0
      mind: mammal
      creature:
        type: animal
        challengeRating: 1
        hitDice: 3
        naturalArmor: 3
        reach: 5
        speeds: { swim: 60 }
        fullAttacks: Bite +2
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 1
  - name: Constrictor Snake
    icon: [snake-spiral, "#3f6b2a"]
    story: |
      It lies along a branch above the path for days on end.

      **Tactics.** Bites to get a hold, then picks Deal damage each round to crush.
    items:
      - { like: bite }
      - { from: feats/improved-grab, picks: { weapon: Bite }, values: { largest: "0" } }
      - { from: feats/constrict, values: { amount: 1d6+4 } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 2 }
            - { like: printed, stat: climb, amount: 5 }
            - { like: printed, stat: [stealth, notice, swim], amount: 2 }
    system:
      abilities:
        {
          str: { score: 17 },
          dex: { score: 17 },
          con: { score: 13 },
          int: { score: 1 },
          wis: { score: 12 },
          cha: { score: 2 },
        }
      health: { max: 16 }
      skills:
        acrobatics: { ranks: 6 }
        climb: { ranks: 6 }
        notice: { ranks: 6 }
        stealth: { ranks: 6 }
        swim: { ranks: 6 }
      speed: 20
      mind: mammal
      creature:
        type: animal
        challengeRating: 2
        hitDice: 3
        naturalArmor: 2
        reach: 5
        speeds: { climb: 20, swim: 20 }
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 2
  - name: Viper
    icon: [rattlesnake, "#5c5a22"]
    story: |
      Small enough to sleep in a boot.

      **Tactics.** Strikes once and slides away. The venom does the rest, so keep an eye on the clock.
    items:
      - { like: bite, system: { damage: 1d3 } }
      - { from: feats/poison, picks: { weapon: Bite }, values: { saveDc: "11" } }
      - { from: feats/weapon-finesse, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: acrobatics, amount: 4 }
            - { like: printed, stat: climb, amount: 10 }
            - { like: printed, stat: stealth, amount: 11 }
            - { like: printed, stat: notice, amount: 3 }
            - { like: printed, stat: swim, amount: 9 }
    system:
      abilities:
        {
          str: { score: 6 },
          dex: { score: 17 },
          con: { score: 11 },
          int: { score: 1 },
          wis: { score: 12 },
          cha: { score: 2 },
        }
      health: { max: 1 }
      skills:
        acrobatics: { ranks: 4 }
        climb: { ranks: 4 }
        notice: { ranks: 4 }
        stealth: { ranks: 4 }
        swim: { ranks: 4 }
      size: tiny
      speed: 15
      weight: 5
      mind: mammal
      creature:
        type: animal
        challengeRating: 0.3333333333333333
        hitDice: 0.25
        naturalArmor: 2
        reach: 0
        speeds: { climb: 15, swim: 15 }
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 1
  - name: Tiger
    icon: [tiger-head, "#9a5a12"]
    story: |
      The long grass has gone quiet.

      **Tactics.** Stalks the last in line and charges from cover, with every claw at once.
    items:
      - { like: claw, system: { damage: 1d8, times: "2" } }
      - { like: bite, system: { damage: 2d6, natural: secondary } }
      - { from: feats/pounce }
      - { from: feats/improved-grab }
      - { from: feats/rake, values: { amount: 1d8+3 } }
    system:
      abilities:
        {
          str: { score: 23 },
          dex: { score: 15 },
          con: { score: 17 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 6 },
        }
      health: { max: 45 }
      skills:
        acrobatics: { ranks: 4 }
        notice: { ranks: 2 }
        stealth: { ranks: 7 }
        swim: { ranks: 5 }
      size: large
      speed: 40
      weight: 1000
      mind: mammal
      creature:
        type: animal
        challengeRating: 4
        hitDice: 6
        naturalArmor: 3
        reach: 5
      senses: { lowLight: 1000000 }
      powerLevel: 4
  - name: Wolf
    icon: [wolf-head, "#4f5b6b"]
    story: |
      Lean, patient and good at counting the weak.

      **Tactics.** Flanks with its pack. One pulls the prey down, and the others bite it where it lies.
    items:
      - { like: bite }
      - { from: feats/trip, picks: { weapon: Bite } }
      - like: statBlock
        system:
          effects:
            - { like: printed, stat: attack, amount: 1, provided: using(weapon) && using(bite) && melee }
    system:
      abilities:
        {
          str: { score: 13 },
          dex: { score: 15 },
          con: { score: 15 },
          int: { score: 2 },
          wis: { score: 12 },
          cha: { score: 6 },
        }
      health: { max: 13 }
      skills:
        notice: { ranks: 5 }
        stealth: { ranks: 2 }
      speed: 50
      mind: mammal
      creature:
        type: animal
        challengeRating: 1
        hitDice: 2
        naturalArmor: 2
        reach: 5
      senses: { lowLight: 1000000, scent: 30 }
      powerLevel: 1
