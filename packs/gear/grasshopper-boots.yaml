name: Grasshopper Boots
type: device
folder: Devices
icon: [leather-boot, "#6b5540"]
system:
  description: <p>Pistons in the heels carry you from one ship to the next.</p>
  weight: 4
  specialEffect: mechanical
  price: 7
  size: medium
  reliability: good
  hitPoints: 8
  dr: 4
carries:
  - { from: powers/jump, system: { ranks: 3, descriptor: tech } }
