name: Ironclad
type: npc
folder: Foes
icon: [black-knight-helm, "#4a4f5c"]
items:
  - { from: classes/strong, system: { levels: 6 } }
  - { from: powers/knockback, system: { ranks: 6 } }
  - { from: powers/soak, system: { ranks: 3 } }
  - { from: ratings/titan-form }
  - { from: gear/boarding-axe }
  - { from: gear/breaching-plate, system: { worn: true } }
  - { from: occupations/military, system: { chosen: [climb, demolitions] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/armor-proficiency-medium }
  - { from: feats/armor-proficiency-heavy }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/improved-bull-rush }
  - { from: feats/weapon-focus, picks: { weapon: Boarding Axe } }
  - { from: feats/power-attack }
  - { from: feats/cleave }
  - { from: feats/melee-smash }
  - { from: feats/improved-melee-smash }
  - { from: feats/ignore-hardness }
system:
  abilities: { str: { score: 18 }, con: { score: 16 }, int: { score: 8 } }
  skills: { climb: { ranks: 3 }, intimidate: { ranks: 3 } }
  powerLevel: 6
  creature: { challengeRating: 6 }
  speed: 20
  weight: 400
  physicalRating: { value: 100 }
story: |
  **Elite.** A marine in powered plate, first through every breach.

  **Tactics.** Uses Soak and [Titan Form](ratings.md#transformations) before contact, and then charges in with
  the axe, or overruns whoever guards the way. A full attack follows for anyone who stays. Knockback is for a
  hero who stands by a wall or a long drop. Weapons glance off, but Reflex and Will are poor.
