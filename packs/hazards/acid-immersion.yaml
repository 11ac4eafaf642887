name: Acid Immersion
type: hazard
folder: Surroundings
icon: [acid-blob, "#3f6b2a"]
system:
  description: >-
    <p>Each round in it deals 1d10 if mild, 2d10 if potent and 3d10 if concentrated. Acid Fumes hang within 5 feet of a large pool.</p>
  shape: circle
  size: 5
  choices:
    strength: { options: { mild: 1, potent: 2, concentrated: 3 } }
  effects:
    - { damage: (strength)d10, damageType: acid }
    - { trigger: round, effects: [{ damage: (strength)d10, damageType: acid }] }
