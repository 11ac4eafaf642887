name: Concealable Vest
type: armor
folder: Armor
icon: [sleeveless-jacket, "#4a5a48"]
system:
  description: <p>What a patrol officer wears under the uniform.</p>
  weight: 4
  speed: 25
  armorGroup: mediumArmor
  bonus: 4
  maxDex: 4
  penalty: 3
  price: 15
