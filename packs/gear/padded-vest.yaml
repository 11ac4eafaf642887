name: Padded Vest
type: armor
folder: Armor
icon: [leather-vest, "#4a5a48"]
system:
  description: <p>Layers of quilted silk, thin enough to wear under a shirt.</p>
  weight: 2
  armorGroup: lightArmor
  bonus: 2
  maxDex: 5
  penalty: 1
  price: 13
