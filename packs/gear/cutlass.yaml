name: Cutlass
type: weapon
folder: Melee Weapons
icon: [sparkling-sabre, "#555f70"]
system:
  description: <p>A short, curved blade that will not foul the rigging.</p>
  weight: 3
  damage: 1d6
  damageType: slashing
  threat: "18"
  size: medium
  proficiency: archaic
  price: 10
