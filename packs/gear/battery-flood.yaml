name: Battery Flood
type: equipment
folder: Survival Gear
icon: [light-projector, "#3f6b3a"]
system:
  description: <p>While it is on, it throws a 100-foot beam.</p>
  price: 6
  weight: 2
  wearable: true
  effects:
    - { grant: beam, amount: 100 }
