name: Gas Cylinders
type: charge
folder: Charges
icon: [energy-tank, "#7a5a12"]
system:
  description: <p>Steel bulbs of compressed air, for machines that move their wearer.</p>
  weight: 3
  specialEffect: mechanical
  energy: 4
  level: 2
  suits: movement
  count: 12
