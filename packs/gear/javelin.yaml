name: Javelin
type: weapon
folder: Bows and Thrown Weapons
icon: [thrown-spear, "#555f70"]
system:
  description: <p>A light shaft that carries a long way.</p>
  weight: 2
  handling: thrown
  damage: 1d6
  damageType: piercing
  increment: "30"
  proficiency: simple
  size: medium
  price: 4
