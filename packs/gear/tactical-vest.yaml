name: Tactical Vest
type: armor
folder: Armor
icon: [kevlar-vest, "#4a5a48"]
system:
  description: <p>Plates front and back, for a raid.</p>
  weight: 10
  speed: 25
  armorGroup: mediumArmor
  bonus: 6
  maxDex: 2
  penalty: 5
  price: 17
