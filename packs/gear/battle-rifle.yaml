name: Battle Rifle
type: weapon
folder: Firearms
icon: [fn-fal, "#555f70"]
system:
  description: <p>An automatic that fires full-sized cartridges.</p>
  weight: 11
  handling: fired
  damage: 2d10
  damageType: ballistic
  increment: "90"
  magazine: "20"
  feed: box
  ammunition: rifle
  autofire: optional
  longarm: true
  size: large
  proficiency: personalFirearms
  price: 19
