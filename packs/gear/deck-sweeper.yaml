name: Deck Sweeper
type: device
folder: Devices
icon: [mortar, "#6b5540"]
system:
  description: <p>A stubby mortar, fired from the hip at whole boarding parties.</p>
  weight: 10
  specialEffect: mechanical
  price: 13
  size: large
  reliability: average
  hitPoints: 12
  dr: 6
carries:
  - { from: powers/blast, system: { ranks: 3, descriptor: tech } }
