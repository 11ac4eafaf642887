name: Wharf Rat
type: npc
folder: Foes
icon: [cloak-dagger, "#80402e"]
items:
  - { from: classes/fast, system: { levels: 1, classSkills: [] } }
  - { from: gear/knife }
  - { from: gear/throwing-knife }
system:
  abilities: { dex: { score: 13 }, con: { score: 8 }, wis: { score: 8 }, cha: { score: 8 } }
  skills: { climb: { ranks: 4 }, stealth: { ranks: 4 } }
  powerLevel: 1
story: |
  **Minion.** A dockside cutpurse, hired by the day.

  **Tactics.** They come three or four to a hero, throwing knives until someone is within reach. Two
  [flank](combat.md#position), and the rest [aid](combat-actions.md#aid-another) them. They keep beside anyone
  who uses powers, since even a knife can spoil one. When half of them are down, the rest withdraw, and then
  run.
