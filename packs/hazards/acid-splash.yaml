name: Acid Splash
type: hazard
folder: Surroundings
icon: [acid, "#3f6b2a"]
system:
  description: >-
    <p>1d6 if mild, 2d6 if potent and 3d6 if concentrated.</p>
  choices:
    strength: { options: { mild: 1, potent: 2, concentrated: 3 } }
  effects: [{ damage: (strength)d6, damageType: acid }]
