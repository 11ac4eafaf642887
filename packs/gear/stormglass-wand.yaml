name: Stormglass Wand
type: device
folder: Devices
icon: [crystal-wand, "#5b3d8c"]
system:
  description: <p>A rod of sand fused by lightning, which still remembers how.</p>
  weight: 0.5
  specialEffect: arcane
  price: 12
  size: medium
  reliability: average
  hitPoints: 4
  dr: 1
carries:
  - { from: powers/arc, system: { ranks: 3 } }
