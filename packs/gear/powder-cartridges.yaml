name: Powder Cartridges
type: charge
folder: Charges
icon: [bullets, "#7a5a12"]
system:
  description: <p>Everyday brass rounds for mechanical weapons.</p>
  weight: 1
  specialEffect: mechanical
  energy: 4
  level: 2
  suits: attack
  count: 12
