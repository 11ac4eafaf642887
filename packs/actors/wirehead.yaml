name: Wirehead
type: npc
folder: Foes
icon: [cyborg-face, "#2a5c50"]
items:
  - { from: classes/smart, system: { levels: 5 } }
  - { from: campaign/datalink, system: { ranks: 3 } }
  - { from: campaign/machine-control, system: { ranks: 4 } }
  - { from: powers/hinder, system: { ranks: 4 } }
  - { from: gear/pistol }
  - { from: gear/pistol-rounds }
  - { from: feats/datamind }
  - { from: gear/notebook-computer }
  - { from: occupations/criminal, system: { chosen: [stealth, disableDevice] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/double-tap }
  - { from: feats/gearhead }
  - { from: feats/lightning-reflexes }
  - { from: feats/savant, picks: { skill: computers } }
  - { from: feats/exploit-weakness }
  - { from: feats/trick }
system:
  abilities:
    {
      str: { score: 8 },
      dex: { score: 14 },
      con: { score: 12 },
      int: { score: 17 },
      wis: { score: 12 },
      cha: { score: 8 },
    }
  skills:
    {
      computers: { ranks: 8 },
      craft: { ranks: 8 },
      decipherScript: { ranks: 7 },
      demolitions: { ranks: 8 },
      disableDevice: { ranks: 8 },
      forgery: { ranks: 6 },
      notice: { ranks: 4 },
      repair: { ranks: 8 },
      research: { ranks: 8 },
      search: { ranks: 8 },
      stealth: { ranks: 8 },
    }
  powerLevel: 5
  creature: { challengeRating: 3 }
story: |
  **Elite.** A thief who has never needed to be in the room.

  **Tactics.** Hides behind a wall and [hacks](campaign.md#hacking) a hero's Datamind, best of all while that
  hero sleeps. Cornered, uses Hinder and runs. A Wirehead has a Datamind too, and can be hacked right back.
