name: Mesh Vest
type: equipment
folder: Bags
icon: [sleeveless-jacket, "#6b5334"]
system:
  description: <p>All pockets and loops. It counts as 2 more Strength for carrying.</p>
  price: 8
  weight: 7
  effects:
    - { modifier: carrying, amount: 2, bonusType: equipment }
