name: Wirehead
type: npc
folder: Foes
icon: [cyborg-face, "#2a5c50"]
items:
  - { from: classes/smart, system: { levels: 5, classSkills: [] } }
  - { from: campaign/datalink, system: { ranks: 3 } }
  - { from: campaign/machine-control, system: { ranks: 4 } }
  - { from: powers/hinder, system: { ranks: 4 } }
  - { from: gear/pistol }
  - { from: gear/pistol-rounds }
  - { from: feats/datamind }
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
  skills: { computers: { ranks: 8 }, notice: { ranks: 4 }, repair: { ranks: 8 }, stealth: { ranks: 6 } }
  powerLevel: 5
story: |
  **Elite.** A thief who has never needed to be in the room.

  **Tactics.** Hides behind a wall and [hacks](campaign.md#hacking) a hero's Datamind, best of all while that
  hero sleeps. Cornered, uses Hinder and runs. A Wirehead has a Datamind too, and can be hacked right back.
