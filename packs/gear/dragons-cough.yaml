name: Dragon's Cough
type: device
folder: Devices
icon: [flamethrower, "#6b5540"]
system:
  description: <p>A nozzle, a pump and a pilot light. It clears a gangway, when it does not clog.</p>
  weight: 12
  specialEffect: mechanical
  price: 9
  size: large
  reliability: poor
  hitPoints: 8
  dr: 4
carries:
  - { from: powers/spray, system: { ranks: 6, descriptor: tech } }
