name: Wasp Needler
type: device
folder: Devices
icon: [wasp-sting, "#6b5540"]
system:
  description: <p>A clockwork pistol whose needles go on stinging.</p>
  weight: 2
  specialEffect: mechanical
  price: 8
  size: small
  reliability: masterwork
  hitPoints: 5
  dr: 5
carries:
  - { from: powers/dart, system: { ranks: 3, descriptor: tech } }
