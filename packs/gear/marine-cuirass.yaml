name: Marine Cuirass
type: armor
folder: Armor
icon: [breastplate, "#4a5a48"]
system:
  description: <p>A steel shell for the chest and back, issued to boarding parties.</p>
  weight: 4
  speed: 25
  armorGroup: mediumArmor
  bonus: 4
  maxDex: 3
  penalty: 3
  price: 15
