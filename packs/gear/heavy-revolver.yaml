name: Heavy Revolver
type: weapon
folder: Firearms
icon: [crossed-pistols, "#555f70"]
system:
  description: <p>A long barrel, and a kick to match.</p>
  weight: 3
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "30"
  magazine: "6"
  feed: cylinder
  ammunition: magnum
  size: medium
  proficiency: personalFirearms
  price: 15
