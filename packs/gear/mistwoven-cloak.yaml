name: Mistwoven Cloak
type: device
folder: Devices
icon: [cloak, "#5b3d8c"]
system:
  description: <p>Cloud spun into cloth. It smears your outline, or swallows it whole.</p>
  weight: 2
  specialEffect: arcane
  price: 14
  size: huge
  reliability: average
  hitPoints: 6
  dr: 0
carries:
  - { from: powers/blur, system: { ranks: 3 } }
  - { from: powers/invisibility, system: { ranks: 1 } }
