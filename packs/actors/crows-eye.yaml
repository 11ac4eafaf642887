name: Crow's Eye
type: npc
folder: Foes
icon: [hooded-assassin, "#3f5244"]
items:
  - { from: classes/fast, system: { levels: 4, classSkills: [] } }
  - { from: gear/rifle }
  - { from: gear/rifle-rounds }
  - { from: gear/knife }
  - { from: gear/vanishing-draught }
system:
  abilities: { dex: { score: 16 }, wis: { score: 14 }, cha: { score: 8 } }
  skills: { climb: { ranks: 5 }, notice: { ranks: 7 }, stealth: { ranks: 7 } }
  powerLevel: 4
story: |
  **Soldier.** A sharpshooter who is paid by the officer.

  **Tactics.** Stays far off, in cover, and shoots whoever used the biggest power. The first shot is at +2 if it
  comes [unseen](combat.md#position), and later ones go to heroes who are not in melee. Once a hero comes close,
  withdraws, drinks the Vanishing Draught, and reloads at a new perch.
