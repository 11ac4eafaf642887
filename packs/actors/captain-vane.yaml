name: Captain Vane
type: npc
folder: Foes
icon: [visored-helm, "#5c1a3a"]
items:
  - { from: classes/tough, system: { levels: 7 } }
  - { from: powers/armor, system: { ranks: 6 } }
  - { from: powers/bolt, system: { ranks: 3 } }
  - { from: gear/rifle }
  - { from: gear/rifle-rounds }
  - { from: gear/binoculars }
  - { from: occupations/military, system: { chosen: [pilot, navigate] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/armor-proficiency-medium }
  - { from: feats/renown }
  - { from: feats/vehicle-expert }
  - { from: feats/endurance }
  - { from: feats/power-attack }
  - { from: feats/acid-resistance }
  - { from: feats/sonic-resistance }
  - { from: feats/cold-resistance }
  - { from: feats/second-wind }
system:
  abilities:
    { str: { score: 15 }, dex: { score: 13 }, con: { score: 16 }, wis: { score: 12 }, cha: { score: 14 } }
  skills: { intimidate: { ranks: 8 }, navigate: { ranks: 3 }, notice: { ranks: 4 }, pilot: { ranks: 6 } }
  powerLevel: 7
  creature: { challengeRating: 6 }
story: |
  **Leader.** Master of the Carrion Gull. He has never been seen without his helmet, or without a way out.

  **Tactics.** Spends his first turn on Armor while his crew closes in, and then shoots whoever has hurt them
  most. With nobody in sight, he [readies](combat-actions.md#ready-and-delay) a shot for the first hero onto a
  plank. His rifle holds six rounds and takes a full round to reload. He [grapples](combat-actions.md#grapple)
  anyone who reaches him, and Bolt is for finishing a hero. Once his Health is gone he takes total defense and
  offers terms, and he keeps about half of them.
