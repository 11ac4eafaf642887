name: Chain Saw
type: weapon
folder: Melee Weapons
icon: [chainsaw, "#555f70"]
system:
  description: <p>Loud, awkward and dreadful.</p>
  weight: 10
  damage: 3d6
  damageType: slashing
  size: large
  proficiency: exoticMelee
  price: 9
