name: Submachine Gun
type: weapon
folder: Firearms
icon: [mp5, "#555f70"]
system:
  description: <p>Pistol rounds, fired from the shoulder in a stream.</p>
  weight: 8
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "40"
  magazine: "20"
  feed: box
  ammunition: pistol
  autofire: optional
  longarm: true
  size: large
  proficiency: personalFirearms
  price: 18
