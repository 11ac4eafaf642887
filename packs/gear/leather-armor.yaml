name: Leather Armor
type: armor
folder: Armor
icon: [leather-armor, "#4a5a48"]
system:
  description: <p>Boiled hide, shaped to the body.</p>
  weight: 15
  armorGroup: lightArmor
  bonus: 2
  maxDex: 6
  penalty: 0
  price: 12
