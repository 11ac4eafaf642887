name: Fire-Eater
type: npc
folder: Foes
icon: [flamethrower-soldier, "#a8481a"]
items:
  - { from: classes/tough, system: { levels: 3, classSkills: [] } }
  - { from: gear/dragons-cough }
  - { from: gear/heavy-canisters, joins: gear/dragons-cough }
  - { from: gear/boarding-axe }
  - { from: gear/padded-vest, system: { worn: true } }
system:
  abilities: { str: { score: 14 }, con: { score: 14 }, int: { score: 8 }, cha: { score: 8 } }
  skills: { intimidate: { ranks: 4 }, repair: { ranks: 2 } }
  powerLevel: 4
story: |
  **Soldier.** The raider who was willing to carry the flamethrower.

  **Tactics.** Walks up to two or more heroes and uses Spray, which cannot miss. Friends in the cone burn too,
  so the Fire-Eater [delays](combat-actions.md#ready-and-delay) until they are clear, and takes a 5-foot step
  out of any hero's reach first. The Dragon's Cough is badly made, and damage to it can [rupture a
  charge](gear.md#charges). If it jams, out comes the axe, with a charge.
