name: Penlight
type: equipment
folder: Survival Gear
icon: [flashlight, "#3f6b3a"]
system:
  description: <p>While it is on, it throws a 10-foot beam.</p>
  price: 3
  weight: 0.5
  wearable: true
  effects:
    - { grant: beam, amount: 10 }
