name: Forced Entry Suit
type: armor
folder: Armor
icon: [lamellar, "#4a5a48"]
system:
  description: <p>It covers everything, and you will not be running in it.</p>
  weight: 20
  speed: 20
  armorGroup: heavyArmor
  bonus: 9
  maxDex: 0
  penalty: 8
  price: 19
