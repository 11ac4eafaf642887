name: Wayfarer's Ring
type: device
folder: Devices
icon: [ring, "#5b3d8c"]
system:
  description: <p>Twist it, and the next step that you take lands across the deck.</p>
  specialEffect: arcane
  price: 15
  size: tiny
  reliability: good
  hitPoints: 4
  dr: 8
carries:
  - { from: powers/blink, system: { ranks: 1 } }
