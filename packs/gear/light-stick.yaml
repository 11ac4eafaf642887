name: Light Stick
type: equipment
folder: Survival Gear
icon: [glowing-artifact, "#3f6b3a"]
system:
  description: <p>Once bent, it lights 5 feet around you for 6 hours.</p>
  price: 2
  weight: 0.2
  wearable: true
  effects:
    - { grant: light, amount: 5 }
