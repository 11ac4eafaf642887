name: Ironclad
type: npc
folder: Foes
icon: [black-knight-helm, "#4a4f5c"]
items:
  - { from: classes/strong, system: { levels: 6, classSkills: [] } }
  - { from: powers/knockback, system: { ranks: 6 } }
  - { from: powers/soak, system: { ranks: 3 } }
  - { from: ratings/titan-form }
  - { from: gear/boarding-axe }
  - { from: gear/breaching-plate, system: { worn: true } }
system:
  abilities: { str: { score: 18 }, con: { score: 16 }, int: { score: 8 } }
  skills: { climb: { ranks: 4 }, intimidate: { ranks: 6 } }
  powerLevel: 6
  speed: 20
  weight: 400
  physicalRating: { value: 100 }
story: |
  **Elite.** A marine in powered plate, first through every breach.

  **Tactics.** Uses Soak and [Titan Form](ratings.md#transformations) before contact, and then charges in with
  the axe, or overruns whoever guards the way. A full attack follows for anyone who stays. Knockback is for a
  hero who stands by a wall or a long drop. Weapons glance off, but Reflex and Will are poor.
