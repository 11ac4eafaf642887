name: Knife
type: weapon
folder: Melee Weapons
icon: [bowie-knife, "#555f70"]
system:
  description: <p>Small, sharp and easy to hide.</p>
  weight: 1
  damage: 1d4
  damageType: piercing
  threat: "19"
  increment: "10"
  size: tiny
  proficiency: simple
  price: 7
