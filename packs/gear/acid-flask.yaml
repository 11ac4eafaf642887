name: Acid Flask
type: weapon
folder: Explosives
icon: [acid, "#555f70"]
system:
  description: <p>A stoppered pint that breaks on whatever it hits.</p>
  weight: 1
  handling: thrown
  damage: 1d6
  damageType: acid
  increment: "10"
  splash: "1"
  magazine: "1"
  feed: consumed
  size: tiny
  price: 6
