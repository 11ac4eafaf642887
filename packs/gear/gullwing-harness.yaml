name: Gullwing Harness
type: device
folder: Devices
icon: [jetpack, "#1f6a8c"]
system:
  description: <p>Folding vanes etched with sigils of lift. Fly it on an engine, for it eats charges.</p>
  weight: 12
  specialEffect: technomancy
  price: 15
  size: huge
  reliability: good
  hitPoints: 10
  dr: 3
carries:
  - { from: powers/flight, system: { ranks: 3, descriptor: tech } }
