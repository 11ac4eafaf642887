name: Crow's Eye
type: npc
folder: Foes
icon: [hooded-assassin, "#3f5244"]
items:
  - { from: classes/fast, system: { levels: 4 } }
  - { from: gear/battle-rifle }
  - { from: gear/rifle-rounds }
  - { from: gear/knife }
  - { from: gear/vanishing-draught }
  - { from: gear/binoculars }
  - { from: occupations/military, system: { chosen: [climb, stealth] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/far-shot }
  - { from: feats/weapon-focus, picks: { weapon: Battle Rifle } }
  - { from: feats/double-tap }
  - { from: feats/evasion }
  - { from: feats/increased-speed }
system:
  abilities: { dex: { score: 18 }, wis: { score: 12 }, cha: { score: 8 } }
  skills:
    {
      acrobatics: { ranks: 6 },
      climb: { ranks: 7 },
      knowledge: { ranks: 2 },
      notice: { ranks: 3 },
      pilot: { ranks: 7 },
      stealth: { ranks: 7 },
    }
  powerLevel: 4
  creature: { challengeRating: 6 }
story: |
  **Soldier.** A sharpshooter who is paid by the officer.

  **Tactics.** Stays far off, in cover, and shoots whoever used the biggest power. The first shot is at +2 if it
  comes [unseen](combat.md#position), and later ones go to heroes who are not in melee. Once a hero comes close,
  withdraws, drinks the Vanishing Draught, and reloads at a new perch.
