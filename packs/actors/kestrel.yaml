name: Kestrel
type: character
folder: Heroes
icon: [ninja-heroic-stance, "#1f6a8c"]
items:
  - { from: classes/fast, system: { levels: 5 } }
  - { from: powers/bolt, system: { ranks: 6 } }
  - { from: powers/force-field, system: { ranks: 4 } }
  - { from: gear/knife }
  - { from: gear/compass }
  - { from: occupations/adventurer, system: { chosen: [climb, notice] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/armor-proficiency-medium }
  - { from: feats/aircraft-operation, picks: { craft: heavyAircraft } }
  - { from: feats/acrobatic }
  - { from: feats/evasion }
  - { from: feats/uncanny-dodge-1 }
  - { from: feats/uncanny-dodge-2 }
system:
  abilities:
    { str: { score: 12 }, dex: { score: 16 }, con: { score: 14 }, wis: { score: 12 }, cha: { score: 8 } }
  skills:
    {
      acrobatics: { ranks: 6 },
      climb: { ranks: 4 },
      notice: { ranks: 4 },
      pilot: { ranks: 6 },
      profession: { ranks: 4 },
      stealth: { ranks: 6 },
    }
story: |
  A courier who runs the high winds, and shoots first when they turn against her. She has never lost a parcel,
  though she has dropped a few passengers.

  **Playing Kestrel**

  - Her powers [burn Health](gear.md#paying-for-a-power), which is also what keeps her standing. A Bolt at
    level I costs a third of one at level III, and is enough for a minion.
  - Bolt at level III is a standard action, so she can raise Force Field with her move and still shoot.
  - Her Stealth and Acrobatics are high enough to take [challenges](challenges.md#for-one-skill). Try
    Vanishing.
  - With Evasion, a Reflex save that would halve damage spares her all of it. She cannot be flanked, and keeps
    her Dexterity bonus to Defense when caught unready.
  - To try a new power, drag one onto her, such as [Blast](packs/powers/blast.yaml).
