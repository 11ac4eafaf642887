name: Wharf Rat
type: npc
folder: Foes
icon: [cloak-dagger, "#80402e"]
items:
  - { from: classes/fast, system: { levels: 1 } }
  - { from: gear/knife }
  - { from: gear/throwing-knife }
system:
  abilities: { dex: { score: 13 }, con: { score: 8 }, wis: { score: 8 }, cha: { score: 8 } }
  skills: { climb: { ranks: 4 }, stealth: { ranks: 4 } }
  powerLevel: 1
story: |
  **Minion.** A dockside cutpurse, hired by the day.

  **Tactics.** They come three or four to a hero, and throw knives until someone is within reach. When half of
  them are down, the rest run.
