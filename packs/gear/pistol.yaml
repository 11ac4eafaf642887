name: Pistol
type: weapon
folder: Firearms
icon: [pistol-gun, "#555f70"]
system:
  description: <p>A common sidearm.</p>
  weight: 3
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "30"
  magazine: "7"
  feed: box
  ammunition: pistol
  size: small
  proficiency: personalFirearms
  price: 15
