name: Wharf Rat
type: npc
folder: Foes
icon: [cloak-dagger, "#80402e"]
items:
  - { from: classes/fast, system: { levels: 1 } }
  - { from: gear/knife }
  - { from: gear/heavy-revolver }
  - { from: gear/magnum-rounds }
  - { from: occupations/criminal, system: { chosen: [sleightOfHand, stealth] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/increased-speed }
system:
  abilities: { dex: { score: 15 }, con: { score: 8 }, wis: { score: 8 }, cha: { score: 8 } }
  skills:
    {
      acrobatics: { ranks: 4 },
      climb: { ranks: 2 },
      escapeArtist: { ranks: 4 },
      sleightOfHand: { ranks: 4 },
      stealth: { ranks: 4 },
    }
  powerLevel: 1
  creature: { challengeRating: 0.5 }
story: |
  **Minion.** A dockside cutpurse, hired by the day.

  **Tactics.** They come in packs, and fire stolen revolvers from within 30 feet. Up close, two
  [flank](combat.md#position), and the rest [aid](combat-actions.md#aid-another) them. They keep beside anyone
  who uses powers, since even a knife can spoil one. When half of them are down, the rest withdraw, and then
  run.
