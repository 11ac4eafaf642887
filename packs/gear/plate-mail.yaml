name: Plate Mail
type: armor
folder: Armor
icon: [armor-cuisses, "#4a5a48"]
system:
  description: <p>A full harness of steel, out of another age.</p>
  weight: 50
  speed: 20
  armorGroup: heavyArmor
  bonus: 8
  maxDex: 1
  penalty: 6
  price: 23
