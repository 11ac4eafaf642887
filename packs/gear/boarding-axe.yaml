name: Boarding Axe
type: weapon
folder: Melee Weapons
icon: [battle-axe, "#555f70"]
system:
  description: <p>It cuts through lines, hatches and whoever is defending them.</p>
  weight: 5
  damage: 1d8
  damageType: slashing
  size: medium
  proficiency: archaic
  price: 8
