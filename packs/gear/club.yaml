name: Club
type: weapon
folder: Melee Weapons
icon: [baton, "#555f70"]
system:
  description: <p>A length of something heavy.</p>
  weight: 3
  damage: 1d6
  damageType: bludgeoning
  increment: "10"
  size: medium
  proficiency: simple
  price: 4
