name: Machine Gun
type: weapon
folder: Firearms
icon: [machine-gun, "#555f70"]
system:
  description: <p>It eats a belt ten rounds at a time, and has no slower setting.</p>
  weight: 22
  handling: fired
  damage: 2d10
  damageType: ballistic
  increment: "100"
  magazine: "50"
  feed: linked
  ammunition: rifle
  autofire: only
  longarm: true
  size: huge
  proficiency: personalFirearms
  price: 21
