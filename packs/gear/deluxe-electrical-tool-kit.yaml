name: Deluxe Electrical Tool Kit
type: equipment
folder: Kits and Tools
icon: [circuitry, "#8a4a1c"]
system:
  description: <p>A bench in a box. Set it out for +2 on Repair of anything electrical.</p>
  price: 21
  weight: 33
  kit: repair
  wearable: true
  worn: true
  effects:
    - { modifier: repair, amount: 2, bonusType: equipment }
