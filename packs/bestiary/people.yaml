# Ordinary people have class levels and feats, but no talents or hero points. Their Health is their dice's average.
type: npc
folder: People
system: { heroPoints: { value: 0 } }
entries:
  - name: Bystander
    icon: [person, "#3d5a80"]
    story: |
      A clerk, a passenger or a face in the market.

      **Tactics.** Screams, takes cover, and remembers it all wrongly afterward.
    items:
      - { from: classes/charismatic, system: { levels: 1 } }
      - { from: feats/simple-weapons-proficiency }
    system:
      creature: { type: humanoid, subtypes: human, challengeRating: 0.5 }
      skills: { notice: { ranks: 2 } }
      health: { max: 3 }
      powerLevel: 1
  - name: Street Thug
    icon: [hoodie, "#3d5a80"]
    story: |
      Paid in cash to stand close and look large.

      **Tactics.** Crowds one victim with a friend, and runs at the first gunshot.
    items:
      - { from: classes/strong, system: { levels: 1 } }
      - { from: classes/tough, system: { levels: 1 } }
      - { from: gear/knife }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/brawl }
    system:
      abilities: { str: { score: 15 }, dex: { score: 12 }, con: { score: 14 }, int: { score: 8 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 1 }
      skills: { intimidate: { ranks: 3 } }
      health: { max: 14 }
      powerLevel: 1
  - name: Reporter
    icon: [newspaper, "#3d5a80"]
    story: |
      Has a deadline, and a photograph that the heroes would like back.

      **Tactics.** Stays just too near the fight, and talks a way out of it.
    items:
      - { from: classes/smart, system: { levels: 1 } }
      - { from: classes/charismatic, system: { levels: 1 } }
      - { from: gear/camera }
      - { from: gear/audio-recorder }
      - { from: feats/simple-weapons-proficiency }
    system:
      abilities:
        { str: { score: 8 }, dex: { score: 12 }, int: { score: 14 }, wis: { score: 13 }, cha: { score: 15 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 1 }
      skills: { bluff: { ranks: 4 }, notice: { ranks: 3 }, senseMotive: { ranks: 3 } }
      health: { max: 7 }
      powerLevel: 1
  - name: Police Officer
    icon: [police-officer-head, "#3d5a80"]
    story: |
      First on the scene, and two years from a pension.

      **Tactics.** Calls it in, shouts a warning from cover, and shoots only at the armed.
    items:
      - { from: classes/strong, system: { levels: 1 } }
      - { from: classes/dedicated, system: { levels: 1 } }
      - { from: gear/service-pistol }
      - { from: gear/pistol-rounds }
      - { from: gear/club }
      - { from: gear/undercover-vest, system: { worn: true } }
      - { from: gear/handcuffs }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/armor-proficiency-light }
    system:
      abilities: { str: { score: 14 }, dex: { score: 13 }, con: { score: 12 }, wis: { score: 12 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 1 }
      skills: { notice: { ranks: 3 }, senseMotive: { ranks: 2 } }
      health: { max: 10 }
      powerLevel: 1
  - name: Doctor
    icon: [stethoscope, "#3d5a80"]
    story: |
      Asks no questions about how the bullet got there.

      **Tactics.** Keeps low, and treats whoever is bleeding, on either side.
    items:
      - { from: classes/dedicated, system: { levels: 4 } }
      - { from: gear/medical-kit }
      - { from: gear/surgery-kit }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/surgery }
      - { from: feats/medical-expert }
    system:
      abilities:
        { str: { score: 8 }, con: { score: 12 }, int: { score: 14 }, wis: { score: 16 }, cha: { score: 12 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 3 }
      skills: { treatInjury: { ranks: 7 }, senseMotive: { ranks: 4 } }
      health: { max: 18 }
      powerLevel: 3
  - name: Infantry Soldier
    icon: [brodie-helmet, "#3d5a80"]
    story: |
      Trained, tired and one of a squad of eight.

      **Tactics.** Half of them fire from cover while the other half move up.
    items:
      - { from: classes/strong, system: { levels: 2 } }
      - { from: classes/fast, system: { levels: 2 } }
      - { from: gear/assault-rifle }
      - { from: gear/rifle-rounds }
      - { from: gear/knife }
      - { from: gear/light-duty-vest, system: { worn: true } }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/advanced-firearms-proficiency }
      - { from: feats/armor-proficiency-light }
      - { from: feats/armor-proficiency-medium }
    system:
      abilities:
        { str: { score: 14 }, dex: { score: 15 }, con: { score: 13 }, wis: { score: 12 }, cha: { score: 8 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 3 }
      skills: { notice: { ranks: 3 }, stealth: { ranks: 3 } }
      health: { max: 22 }
      powerLevel: 3
  - name: Detective
    icon: [spy, "#3d5a80"]
    story: |
      Has only one more question.

      **Tactics.** Brings officers to any door that matters, and stands behind them.
    items:
      - { from: classes/smart, system: { levels: 3 } }
      - { from: classes/dedicated, system: { levels: 3 } }
      - { from: gear/revolver }
      - { from: gear/pistol-rounds }
      - { from: gear/handcuffs }
      - { from: gear/evidence-kit }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/point-blank-shot }
    system:
      abilities: { dex: { score: 13 }, con: { score: 12 }, int: { score: 15 }, wis: { score: 15 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 5 }
      skills: { notice: { ranks: 7 }, senseMotive: { ranks: 7 } }
      health: { max: 27 }
      powerLevel: 5
  - name: Enforcer
    icon: [brass-knuckles, "#3d5a80"]
    story: |
      Who is sent when the thugs come back hurt.

      **Tactics.** Fires once through the door, then wades in with Power Attack.
    items:
      - { from: classes/strong, system: { levels: 4 } }
      - { from: classes/tough, system: { levels: 4 } }
      - { from: gear/club }
      - { from: gear/combat-shotgun }
      - { from: gear/shotgun-shells }
      - { from: gear/undercover-vest, system: { worn: true } }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/armor-proficiency-light }
      - { from: feats/power-attack }
      - { from: feats/cleave }
    system:
      abilities: { str: { score: 17 }, dex: { score: 12 }, con: { score: 16 }, int: { score: 8 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 7 }
      skills: { intimidate: { ranks: 7 } }
      health: { max: 64 }
      powerLevel: 7
  - name: Commando
    icon: [balaclava, "#3d5a80"]
    story: |
      The unit has no name, and was never here.

      **Tactics.** Cuts the lights, comes in from two sides, and fires bursts at close range.
    items:
      - { from: classes/strong, system: { levels: 5 } }
      - { from: classes/fast, system: { levels: 5 } }
      - { from: gear/assault-rifle }
      - { from: gear/rifle-rounds }
      - { from: gear/knife }
      - { from: gear/light-duty-vest, system: { worn: true } }
      - { from: gear/night-vision-goggles }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/advanced-firearms-proficiency }
      - { from: feats/armor-proficiency-light }
      - { from: feats/armor-proficiency-medium }
      - { from: feats/point-blank-shot }
      - { from: feats/burst-fire }
    system:
      abilities:
        { str: { score: 14 }, dex: { score: 16 }, con: { score: 14 }, wis: { score: 12 }, cha: { score: 8 } }
      creature: { type: humanoid, subtypes: human, challengeRating: 9 }
      skills: { notice: { ranks: 6 }, stealth: { ranks: 9 } }
      health: { max: 65 }
      powerLevel: 9
  - name: Crime Boss
    icon: [cigar, "#3d5a80"]
    story: |
      Owns the docks, the union and the judge.

      **Tactics.** Makes an offer first. If it is refused, leaves by the back while the enforcers work.
    items:
      - { from: classes/charismatic, system: { levels: 7 } }
      - { from: classes/tough, system: { levels: 5 } }
      - { from: gear/heavy-pistol }
      - { from: gear/magnum-rounds }
      - { from: gear/undercover-vest, system: { worn: true } }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/armor-proficiency-light }
      - { from: feats/iron-will }
    system:
      abilities:
        {
          str: { score: 12 },
          dex: { score: 12 },
          con: { score: 14 },
          int: { score: 14 },
          wis: { score: 12 },
          cha: { score: 18 },
        }
      creature: { type: humanoid, subtypes: human, challengeRating: 11 }
      skills: { bluff: { ranks: 12 }, intimidate: { ranks: 12 }, senseMotive: { ranks: 8 } }
      health: { max: 76 }
      powerLevel: 11
  - name: Assassin
    icon: [hooded-assassin, "#3d5a80"]
    story: |
      Six governments know the work, and none knows the face.

      **Tactics.** Aims for a full round from a far roof, fires twice, and is gone.
    items:
      - { from: classes/fast, system: { levels: 10 } }
      - { from: classes/dedicated, system: { levels: 5 } }
      - { from: gear/sniper-rifle }
      - { from: gear/rifle-rounds }
      - { from: gear/knife }
      - { from: feats/simple-weapons-proficiency }
      - { from: feats/personal-firearms-proficiency }
      - { from: feats/point-blank-shot }
      - { from: feats/far-shot }
      - { from: feats/dead-aim }
      - { from: feats/improved-initiative }
    system:
      abilities:
        {
          str: { score: 12 },
          dex: { score: 20 },
          con: { score: 12 },
          int: { score: 12 },
          wis: { score: 14 },
          cha: { score: 8 },
        }
      creature: { type: humanoid, subtypes: human, challengeRating: 14 }
      skills: { notice: { ranks: 12 }, stealth: { ranks: 15 } }
      health: { max: 77 }
      powerLevel: 14
