name: Deluxe Evidence Kit
type: equipment
folder: Kits and Tools
icon: [microscope, "#8a4a1c"]
system:
  description: <p>Takes prints and casts as well, for +2 on Investigate.</p>
  price: 15
  weight: 8
  effects:
    - { modifier: investigate, amount: 2, bonusType: equipment }
