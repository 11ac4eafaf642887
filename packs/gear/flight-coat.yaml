name: Flight Coat
type: armor
folder: Armor
icon: [pirate-coat, "#4a5a48"]
system:
  description: <p>Thick, oiled leather that turns the wind and the odd blade.</p>
  weight: 4
  armorGroup: lightArmor
  bonus: 1
  maxDex: 8
  penalty: 0
  price: 10
