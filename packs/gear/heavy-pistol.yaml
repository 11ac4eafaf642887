name: Heavy Pistol
type: weapon
folder: Firearms
icon: [desert-eagle, "#555f70"]
system:
  description: <p>More gun than most wrists care for.</p>
  weight: 4
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "40"
  magazine: "8"
  feed: box
  ammunition: magnum
  size: medium
  proficiency: personalFirearms
  price: 18
