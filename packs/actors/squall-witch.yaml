name: Squall Witch
type: npc
folder: Foes
icon: [witch-face, "#2f5a6b"]
items:
  - { from: classes/dedicated, system: { levels: 5 } }
  - { from: powers/arc, system: { ranks: 6, descriptor: training, specialEffect: arcane } }
  - { from: powers/entanglement, system: { ranks: 3, descriptor: training, specialEffect: arcane } }
  - { from: powers/blink, system: { ranks: 3, descriptor: training, specialEffect: arcane } }
  - { from: gear/knife }
  - { from: gear/ritual-dagger }
  - { from: gear/compass }
  - { from: occupations/religious, system: { chosen: [notice, senseMotive, knowledge] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/focused }
  - { from: feats/iron-will }
  - { from: feats/attentive }
  - { from: feats/skill-emphasis, picks: { skill: concentration } }
  - { from: feats/aware }
  - { from: feats/faith }
system:
  abilities:
    {
      str: { score: 8 },
      dex: { score: 14 },
      con: { score: 14 },
      int: { score: 12 },
      wis: { score: 15 },
      cha: { score: 12 },
    }
  skills:
    {
      concentration: { ranks: 4 },
      intimidate: { ranks: 2 },
      knowledge: { ranks: 4 },
      notice: { ranks: 6 },
      senseMotive: { ranks: 6 },
      spellcraft: { ranks: 8 },
    }
  powerLevel: 5
  creature: { challengeRating: 3 }
story: |
  **Elite.** She sells fair winds, and sends the other kind after those who do not pay.

  **Tactics.** Opens with Entanglement on the largest group, and then holds Arc on someone who is caught.
  Blink takes her out of melee. Low on Health, she [draws on a minion](gear.md#converters-and-donors) with the
  Ritual Dagger. Her magic needs speech and free hands.
