name: Spear
type: weapon
folder: Melee Weapons
icon: [stone-spear, "#555f70"]
system:
  description: <p>It holds a foe 10 feet off, and is no use once they step inside.</p>
  weight: 9
  damage: 1d8
  damageType: piercing
  reach: "5"
  notAdjacent: true
  size: large
  proficiency: archaic
  price: 6
