name: Sawn-Off Shotgun
type: weapon
folder: Firearms
icon: [sawed-off-shotgun, "#555f70"]
system:
  description: <p>Two barrels cut down to go under a coat.</p>
  weight: 4
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "10"
  magazine: "2"
  feed: internal
  ammunition: shell
  falloff: true
  size: medium
  proficiency: personalFirearms
  price: 15
