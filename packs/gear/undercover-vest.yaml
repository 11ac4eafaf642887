name: Undercover Vest
type: armor
folder: Armor
icon: [armor-vest, "#4a5a48"]
system:
  description: <p>A loose jacket hides it from a casual look.</p>
  weight: 3
  armorGroup: lightArmor
  bonus: 3
  maxDex: 5
  penalty: 2
  price: 14
