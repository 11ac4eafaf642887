name: Sable
type: character
folder: Heroes
icon: [psychic-waves, "#3d3a8c"]
items:
  - { from: classes/charismatic, system: { levels: 5 } }
  - { from: powers/confusion, system: { ranks: 6, descriptor: tech } }
  - { from: powers/sleep, system: { ranks: 3 } }
  - { from: powers/presence, system: { ranks: 3, descriptor: tech } }
  - { from: powers/empathic-scan, system: { ranks: 3, descriptor: psi } }
  - { from: telepathy/read-a-mind }
  - { from: telepathy/subdue-a-mind }
  - { from: gear/pistol }
  - { from: gear/pistol-rounds }
  - { from: gear/flight-coat, system: { worn: true } }
  - { from: feats/datamind }
  - { from: gear/handcuffs }
  - { from: occupations/investigative, system: { chosen: [senseMotive, gatherInformation] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/precise-shot }
  - { from: feats/weapon-focus, picks: { weapon: Pistol } }
  - { from: feats/point-blank-shot }
  - { from: feats/trustworthy }
  - { from: feats/fast-talk }
  - { from: feats/coordinate }
  - { from: feats/inspiration }
system:
  abilities:
    {
      str: { score: 8 },
      dex: { score: 12 },
      con: { score: 14 },
      int: { score: 12 },
      wis: { score: 11 },
      cha: { score: 16 },
    }
  skills:
    {
      bluff: { ranks: 8 },
      concentration: { ranks: 2 },
      diplomacy: { ranks: 8 },
      gatherInformation: { ranks: 3 },
      intimidate: { ranks: 6 },
      notice: { ranks: 2 },
      senseMotive: { ranks: 8 },
      telepathicMastery: { ranks: 8 },
    }
story: |
  He was a customs inspector until he grew tired of knowing what was in every crate. Now he talks the ship
  past his old colleagues.

  **Playing Sable**

  - [Telepathy](powers.md#telepathy) is stronger within 10 feet, with eye contact, and most of all by touch.
  - Confusion is cheap, and spoils a strong foe's aim. Sleep takes a weak one out of the fight.
  - Read a Mind costs nothing. Subdue a Mind pins both of you, so use it while friends are near.
  - Presence before Diplomacy or Intimidate pays for a [challenge](challenges.md#for-one-skill), such as
    Combat Diplomacy or Mass Intimidation.
  - Confusion, Sleep and Presence are the work of his implants. His Datamind can take a manual from Odile, and
    can be hacked.
