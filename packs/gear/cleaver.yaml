name: Cleaver
type: weapon
folder: Melee Weapons
icon: [meat-cleaver, "#555f70"]
system:
  description: <p>Borrowed from the galley, and not given back.</p>
  weight: 2
  damage: 1d6
  damageType: slashing
  threat: "19"
  size: small
  proficiency: simple
  price: 5
