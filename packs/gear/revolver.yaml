name: Revolver
type: weapon
folder: Firearms
icon: [revolver, "#555f70"]
system:
  description: <p>Six chambers, and little to go wrong.</p>
  weight: 2
  handling: fired
  damage: 2d6
  damageType: ballistic
  increment: "30"
  magazine: "6"
  feed: cylinder
  ammunition: pistol
  size: small
  proficiency: personalFirearms
  price: 14
