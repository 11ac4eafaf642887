name: Sniper Rifle
type: weapon
folder: Firearms
icon: [lee-enfield, "#555f70"]
system:
  description: <p>Fitted by hand, and truer than any other.</p>
  weight: 16
  handling: fired
  damage: 2d10
  damageType: ballistic
  increment: "90"
  magazine: "5"
  feed: box
  ammunition: rifle
  attackBonus: "1"
  longarm: true
  size: large
  proficiency: personalFirearms
  price: 22
