name: Hatchet
type: weapon
folder: Melee Weapons
icon: [hatchet, "#555f70"]
system:
  description: <p>Good for kindling, and for throwing across a room.</p>
  weight: 4
  damage: 1d6
  damageType: slashing
  increment: "10"
  size: small
  proficiency: archaic
  price: 4
