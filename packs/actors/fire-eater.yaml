name: Fire-Eater
type: npc
folder: Foes
icon: [flamethrower-soldier, "#a8481a"]
items:
  - { from: classes/tough, system: { levels: 3 } }
  - { from: gear/dragons-cough }
  - { from: gear/heavy-canisters, joins: gear/dragons-cough }
  - { from: gear/boarding-axe }
  - { from: gear/padded-vest, system: { worn: true } }
  - { from: occupations/blue-collar, system: { chosen: [intimidate, repair, climb] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/weapon-focus, picks: { weapon: Boarding Axe } }
  - { from: feats/power-attack }
  - { from: feats/fire-resistance }
  - { from: feats/second-wind }
system:
  abilities: { str: { score: 14 }, con: { score: 14 }, int: { score: 8 }, cha: { score: 8 } }
  skills: { climb: { ranks: 4 }, intimidate: { ranks: 4 }, repair: { ranks: 4 } }
  powerLevel: 4
  creature: { challengeRating: 3 }
story: |
  **Soldier.** The raider who was willing to carry the flamethrower.

  **Tactics.** Walks up to two or more heroes and uses Spray, which cannot miss. Friends in the cone burn too,
  so the Fire-Eater [delays](combat-actions.md#ready-and-delay) until they are clear, and takes a 5-foot step
  out of any hero's reach first. The Dragon's Cough is badly made, and damage to it can [rupture a
  charge](gear.md#charges). If it jams, out comes the axe, with a charge.
