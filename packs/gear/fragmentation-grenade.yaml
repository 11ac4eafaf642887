name: Fragmentation Grenade
type: weapon
folder: Explosives
icon: [grenade, "#555f70"]
system:
  description: <p>Six to a box. Throw it further than 20 feet.</p>
  weight: 6
  handling: thrown
  damage: 4d6
  damageType: slashing
  increment: "10"
  burst: "20"
  dc: "15"
  magazine: "6"
  feed: consumed
  size: tiny
  price: 15
