name: Razorwing
type: npc
folder: Foes
icon: [eagle-emblem, "#5a4a6b"]
items:
  - { from: classes/fast, system: { levels: 2 } }
  - { from: powers/flight, system: { ranks: 3, descriptor: genetic } }
  - { from: ap-powers/claws, name: Talons, system: { aps: 2 } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/alertness }
  - { from: feats/lightning-reflexes }
  - { from: feats/acrobatic }
  - { from: feats/evasion }
system:
  abilities:
    {
      str: { score: 12 },
      dex: { score: 16 },
      con: { score: 12 },
      int: { score: 2 },
      wis: { score: 14 },
      cha: { score: 6 },
    }
  skills: { notice: { ranks: 1 } }
  powerLevel: 2
  creature: { challengeRating: 4 }
  size: small
  weight: 30
  mind: reptile
story: |
  **Minion.** A bird of prey as big as a hound, bred to cut rigging.

  **Tactics.** It flies at whoever stands alone. Its Talons are an [AP power](ap-powers.md#actions), at 5
  points of damage a RAP. Flight tires it, so it perches between dives. Its mind is an animal's, which hinders
  telepaths.
