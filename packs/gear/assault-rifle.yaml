name: Assault Rifle
type: weapon
folder: Firearms
icon: [ak47, "#555f70"]
system:
  description: <p>An infantry weapon, for single shots or bursts.</p>
  weight: 8
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "80"
  magazine: "30"
  feed: box
  ammunition: rifle
  autofire: optional
  longarm: true
  size: large
  proficiency: personalFirearms
  price: 16
