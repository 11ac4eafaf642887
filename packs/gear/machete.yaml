name: Machete
type: weapon
folder: Melee Weapons
icon: [machete, "#555f70"]
system:
  description: <p>Made for undergrowth, and sold everywhere.</p>
  weight: 2
  damage: 1d6
  damageType: slashing
  threat: "19"
  size: small
  proficiency: archaic
  price: 5
