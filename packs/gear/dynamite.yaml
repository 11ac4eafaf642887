name: Dynamite
type: weapon
folder: Explosives
icon: [dynamite, "#555f70"]
system:
  description: <p>A dozen sticks with their fuses cut short.</p>
  weight: 12
  handling: thrown
  damage: 2d6
  damageType: concussion
  increment: "10"
  burst: "5"
  dc: "15"
  magazine: "12"
  feed: consumed
  size: tiny
  price: 12
