name: Lullaby Lantern
type: device
folder: Devices
icon: [lantern-flame, "#5b3d8c"]
system:
  description: <p>Whoever its soft beam falls on finds it hard to stay awake.</p>
  weight: 3
  specialEffect: arcane
  price: 13
  size: large
  reliability: average
  hitPoints: 8
  dr: 2
carries:
  - { from: powers/sleep, system: { ranks: 3 } }
