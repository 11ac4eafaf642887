name: Raider
type: npc
folder: Foes
icon: [bandit, "#8a2a26"]
items:
  - { from: classes/strong, system: { levels: 3 } }
  - { from: gear/club }
  - { from: gear/pistol }
  - { from: gear/pistol-rounds }
  - { from: occupations/adventurer, system: { chosen: [intimidate, notice] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/armor-proficiency-medium }
  - { from: feats/vehicle-expert }
  - { from: feats/extreme-effort }
  - { from: feats/improved-extreme-effort }
system:
  abilities: { str: { score: 13 }, dex: { score: 12 }, con: { score: 12 } }
  skills:
    {
      intimidate: { ranks: 2 },
      knowledge: { ranks: 2 },
      notice: { ranks: 2 },
      profession: { ranks: 6 },
      repair: { ranks: 6 },
    }
  powerLevel: 3
  creature: { challengeRating: 2 }
story: |
  **Soldier.** A sky pirate who has lived through a few boardings.

  **Tactics.** One shot with the pistol on the way in, and then a [charge](movement.md) with the club. Two
  of them work on one hero: the first [trips](combat-actions.md), and the second
  strikes. On a plank, a Raider bull rushes whoever is in the way. They bunch up when their captain is not
  watching, and give up when he does.
