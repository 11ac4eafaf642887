name: Thunderhead Carbine
type: device
folder: Devices
icon: [bolter-gun, "#1f6a8c"]
system:
  description: <p>One trigger hurls a bolt, and the other a jolt that leaves the target reeling.</p>
  weight: 7
  specialEffect: technomancy
  price: 12
  size: large
  reliability: average
  hitPoints: 10
  dr: 5
carries:
  - { from: powers/bolt, system: { ranks: 3, descriptor: tech } }
  - { from: powers/shock, system: { ranks: 1, descriptor: tech } }
