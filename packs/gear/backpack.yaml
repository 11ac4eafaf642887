name: Backpack
type: equipment
folder: Bags
icon: [backpack, "#6b5334"]
system:
  description: <p>Spreads a load over the shoulders. It counts as 1 more Strength for carrying.</p>
  price: 10
  weight: 3
  effects:
    - { modifier: carrying, amount: 1, bonusType: equipment }
