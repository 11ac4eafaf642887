name: Bulwark Bracer
type: device
folder: Devices
icon: [bracer, "#1f6a8c"]
system:
  description: <p>A warded armguard that throws a shimmering shell around its wearer.</p>
  weight: 1
  specialEffect: technomancy
  price: 13
  size: small
  reliability: excellent
  hitPoints: 8
  dr: 6
carries:
  - { from: powers/force-field, system: { ranks: 4, descriptor: tech } }
