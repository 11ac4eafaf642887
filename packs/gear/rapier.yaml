name: Rapier
type: weapon
folder: Melee Weapons
icon: [fencer, "#555f70"]
system:
  description: <p>A duellist finds the gap with its point.</p>
  weight: 3
  damage: 1d6
  damageType: piercing
  threat: "18"
  size: medium
  proficiency: archaic
  price: 10
