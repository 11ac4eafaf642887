name: Halogen Lantern
type: equipment
folder: Survival Gear
icon: [lantern-flame, "#3f6b3a"]
system:
  description: <p>While it is on, it lights 40 feet around you. It lasts 24 hours.</p>
  price: 6
  weight: 2
  wearable: true
  effects:
    - { grant: light, amount: 40 }
