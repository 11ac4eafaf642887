name: Rifle
type: weapon
folder: Firearms
icon: [winchester-rifle, "#555f70"]
system:
  description: <p>A long gun for open ground.</p>
  weight: 8
  handling: fired
  damage: 2d10
  damageType: ballistic
  increment: "90"
  magazine: "6"
  feed: internal
  ammunition: rifle
  longarm: true
  size: large
  proficiency: personalFirearms
  price: 16
