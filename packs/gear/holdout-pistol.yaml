name: Holdout Pistol
type: weapon
folder: Firearms
icon: [luger, "#555f70"]
system:
  description: <p>Two shots that fit in a sleeve.</p>
  weight: 1
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "10"
  magazine: "2"
  feed: internal
  ammunition: pistol
  size: tiny
  proficiency: personalFirearms
  price: 14
