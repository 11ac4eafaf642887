name: Titan Form
like: transformation
icon: strong
system:
  description: <p>You swell with muscle. Your physical rating doubles, and you gain 4 Strength and lose 2 Defense.</p>
  multiplies: physical
  multiplier: 2
  energy: 2
  upkeep: 1
  effects:
    - { modifier: str, amount: 4 }
    - { modifier: defense, amount: -2 }
