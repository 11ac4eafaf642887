name: Machine Pistol
type: weapon
folder: Firearms
icon: [tec-9, "#555f70"]
system:
  description: <p>A handgun that can empty itself in seconds.</p>
  weight: 3
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "30"
  magazine: "20"
  feed: box
  ammunition: pistol
  autofire: optional
  size: medium
  proficiency: personalFirearms
  price: 18
