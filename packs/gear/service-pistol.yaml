name: Service Pistol
type: weapon
folder: Firearms
icon: [glock, "#555f70"]
system:
  description: <p>The sidearm of most who wear a uniform.</p>
  weight: 3
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "40"
  magazine: "15"
  feed: box
  ammunition: pistol
  size: small
  proficiency: personalFirearms
  price: 16
