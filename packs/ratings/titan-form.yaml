name: Titan Form
type: transformation
folder: Transformations
icon: [strong, "#b4530f"]
system:
  description: <p>You swell with muscle. Your physical rating doubles, and you gain 4 Strength and lose 2 Defense.</p>
  like: mentalStance
  multiplies: physical
  multiplier: 2
  group: alteration
  energy: 2
  upkeep: 1
  effects:
    - { modifier: str, amount: 4 }
    - { modifier: defense, amount: -2 }
