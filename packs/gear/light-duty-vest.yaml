name: Light-Duty Vest
type: armor
folder: Armor
icon: [kevlar, "#4a5a48"]
system:
  description: <p>Worn over the clothes, through a whole shift.</p>
  weight: 8
  speed: 25
  armorGroup: mediumArmor
  bonus: 5
  maxDex: 3
  penalty: 4
  price: 16
