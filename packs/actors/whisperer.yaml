name: Whisperer
type: npc
folder: Foes
icon: [brain-tentacle, "#5c2a6b"]
items:
  - { from: classes/charismatic, system: { levels: 7 } }
  - { from: powers/confusion, system: { ranks: 6, descriptor: psi } }
  - { from: powers/sleep, system: { ranks: 6, descriptor: psi } }
  - { from: powers/invisibility, system: { ranks: 3, descriptor: psi } }
  - { from: telepathy/read-a-mind }
  - { from: telepathy/subdue-a-mind }
  - { from: gear/sap }
  - { from: feats/power-surges }
  - { from: gear/handcuffs }
  - { from: occupations/investigative, system: { chosen: [senseMotive, investigate] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/brawl }
  - { from: feats/improved-initiative }
  - { from: feats/stealthy }
  - { from: feats/attentive }
  - { from: feats/focused }
  - { from: feats/iron-will }
  - { from: feats/deceptive }
  - { from: feats/lightning-reflexes }
  - { from: feats/fast-talk }
  - { from: feats/dazzle }
  - { from: feats/taunt }
  - { from: feats/charm }
system:
  abilities:
    {
      str: { score: 8 },
      dex: { score: 12 },
      con: { score: 14 },
      int: { score: 14 },
      wis: { score: 14 },
      cha: { score: 17 },
    }
  skills:
    {
      bluff: { ranks: 10 },
      diplomacy: { ranks: 7 },
      gatherInformation: { ranks: 10 },
      intimidate: { ranks: 10 },
      investigate: { ranks: 8 },
      senseMotive: { ranks: 10 },
      stealth: { ranks: 5 },
      telepathicMastery: { ranks: 10 },
    }
  powerLevel: 7
  creature: { challengeRating: 4 }
  surgePoints: { value: 3 }
story: |
  **Elite.** An interrogator whose implant has begun to slip.

  **Tactics.** Arrives invisible, puts the strongest fighter to Sleep, and spreads Confusion among the rest.
  The Whisperer already holds 3 surge points, so a stun may set off a [surge](running-a-game.md#surges) that
  hurts either side.
