name: Katana
type: weapon
folder: Melee Weapons
icon: [katana, "#555f70"]
system:
  description: <p>A long curved sword for both hands.</p>
  weight: 6
  damage: 2d6
  damageType: slashing
  threat: "19"
  size: large
  proficiency: exoticMelee
  price: 12
