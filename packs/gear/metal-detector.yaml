name: Metal Detector
type: equipment
folder: Electronics
icon: [metal-detector, "#2f6478"]
system:
  description: <p>Switch it on to look for something metal, for +10 on Search.</p>
  price: 11
  weight: 2
  wearable: true
  effects:
    - { modifier: search, amount: 10, bonusType: equipment }
