name: Tamsin
type: character
folder: Heroes
icon: [whirlwind, "#2f6b4a"]
items:
  - { from: classes/tough, system: { levels: 5 } }
  - { from: ap-powers/air-control, system: { aps: 4 } }
  - { from: ap-powers/claws, system: { aps: 6 } }
  - { from: ap-powers/blunting, system: { aps: 1 } }
  - { from: gear/flight-coat, system: { worn: true } }
  - { from: gear/knife }
  - { from: gear/rope }
  - { from: occupations/rural, system: { chosen: [climb, survival] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/brawl }
  - { from: feats/armor-proficiency-light }
  - { from: feats/run }
  - { from: feats/lightning-reflexes }
  - { from: feats/athletic }
  - { from: feats/alertness }
  - { from: feats/cold-resistance }
  - { from: feats/electricity-resistance }
  - { from: feats/second-wind }
system:
  abilities:
    { str: { score: 12 }, dex: { score: 14 }, con: { score: 15 }, wis: { score: 11 }, cha: { score: 12 } }
  skills: { climb: { ranks: 8 }, intimidate: { ranks: 4 }, notice: { ranks: 6 }, survival: { ranks: 6 } }
  apPoints: { value: 20 }
story: |
  She fell from a liner as a child, and the wind brought her up. She has talons, a hide like a sail and no
  patience with ladders.

  **Playing Tamsin**

  - Her powers are [AP powers](ap-powers.md#actions). They roll 2d10 on two tables, and cost no Health. Each
    RAP of damage is 5 points.
  - A gust of Air Control knocks foes back without killing them, and can be aimed at several. Her Claws kill.
  - A vortex holds a doorway or a gangplank for as long as she concentrates.
  - Blunting works by itself, and makes 5 points of each lethal hit nonlethal.
  - Her 20 [AP hero points](ap-powers.md#ap-hero-points) raise a roll that matters, or cancel damage when a
    card asks.
