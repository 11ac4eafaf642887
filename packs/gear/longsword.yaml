name: Longsword
type: weapon
folder: Melee Weapons
icon: [broadsword, "#555f70"]
system:
  description: <p>A straight blade with two edges, for one hand.</p>
  weight: 4
  damage: 1d8
  damageType: slashing
  threat: "19"
  size: medium
  proficiency: archaic
  price: 11
