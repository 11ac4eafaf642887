name: Torch
type: equipment
folder: Survival Gear
icon: [torch, "#3f6b3a"]
system:
  description: <p>While it burns, it lights 20 feet around you. It lasts 2 hours.</p>
  price: 2
  weight: 1
  wearable: true
  effects:
    - { grant: light, amount: 20 }
