name: Breaching Plate
type: armor
folder: Armor
icon: [shoulder-armor, "#4a5a48"]
system:
  description: <p>Full plate for whoever goes through the hatch first. Do not fall overboard in it.</p>
  weight: 15
  speed: 20
  armorGroup: heavyArmor
  bonus: 7
  maxDex: 1
  penalty: 6
  price: 18
