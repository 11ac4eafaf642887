name: Compass
type: equipment
folder: Survival Gear
icon: [compass, "#3f6b3a"]
system:
  description: <p>Gives +2 on Navigate.</p>
  price: 5
  weight: 0.5
  effects:
    - { modifier: navigate, amount: 2, bonusType: equipment }
