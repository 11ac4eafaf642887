name: Undercover Shirt
type: armor
folder: Armor
icon: [t-shirt, "#4a5a48"]
system:
  description: <p>It passes for a vest worn against the cold.</p>
  weight: 2
  armorGroup: lightArmor
  bonus: 2
  maxDex: 7
  penalty: 0
  price: 13
