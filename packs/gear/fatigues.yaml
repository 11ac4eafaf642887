name: Fatigues
type: equipment
folder: Clothing
icon: [shirt, "#5a4a78"]
system:
  description: <p>Wear them in country that suits their pattern, for +2 on Stealth.</p>
  price: 9
  weight: 3
  wearable: true
  effects:
    - { modifier: stealth, amount: 2 }
