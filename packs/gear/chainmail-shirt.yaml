name: Chainmail Shirt
type: armor
folder: Armor
icon: [chain-mail, "#4a5a48"]
system:
  description: <p>Thousands of rings, and all of them on your shoulders.</p>
  weight: 40
  speed: 20
  armorGroup: mediumArmor
  bonus: 5
  maxDex: 2
  penalty: 5
  price: 18
