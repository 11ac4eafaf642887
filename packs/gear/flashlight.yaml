name: Flashlight
type: equipment
folder: Survival Gear
icon: [flashlight, "#3f6b3a"]
system:
  description: <p>While it is on, it throws a 30-foot beam. Its batteries last 6 hours.</p>
  price: 4
  weight: 1
  wearable: true
  effects:
    - { grant: beam, amount: 30 }
