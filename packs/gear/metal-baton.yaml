name: Metal Baton
type: weapon
folder: Melee Weapons
icon: [telescopic-baton, "#555f70"]
system:
  description: <p>A steel rod that flicks out from a pocket-sized grip.</p>
  weight: 2
  damage: 1d6
  damageType: bludgeoning
  threat: "19"
  size: medium
  proficiency: simple
  price: 8
