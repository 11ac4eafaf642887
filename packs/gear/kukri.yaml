name: Kukri
type: weapon
folder: Melee Weapons
icon: [curvy-knife, "#555f70"]
system:
  description: <p>A knife bent forward, so that it chops like an axe.</p>
  weight: 1
  damage: 1d4
  damageType: slashing
  threat: "18"
  size: small
  proficiency: exoticMelee
  price: 5
