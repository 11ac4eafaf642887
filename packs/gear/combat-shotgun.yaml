name: Combat Shotgun
type: weapon
folder: Firearms
icon: [shotgun, "#555f70"]
system:
  description: <p>It cycles by itself. The pellets lose their bite as they spread.</p>
  weight: 8
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "40"
  magazine: "7"
  feed: internal
  ammunition: shell
  longarm: true
  falloff: true
  size: large
  proficiency: personalFirearms
  price: 17
