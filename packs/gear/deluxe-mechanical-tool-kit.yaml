name: Deluxe Mechanical Tool Kit
type: equipment
folder: Kits and Tools
icon: [monkey-wrench, "#8a4a1c"]
system:
  description: <p>A whole cabinet of tools. Set it out for +2 on Repair of machinery.</p>
  price: 20
  weight: 45
  kit: repair
  wearable: true
  worn: true
  effects:
    - { modifier: repair, amount: 2, bonusType: equipment }
