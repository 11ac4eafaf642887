name: Sunlance
type: device
folder: Devices
icon: [ray-gun, "#1f6a8c"]
system:
  description: <p>A pistol of lenses and runed brass that draws a burning line.</p>
  weight: 4
  specialEffect: technomancy
  price: 11
  size: medium
  reliability: good
  hitPoints: 6
  dr: 5
carries:
  - { from: powers/beam, system: { ranks: 6, descriptor: tech } }
