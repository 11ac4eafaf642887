name: Pocket Pistol
type: weapon
folder: Firearms
icon: [walther-ppk, "#555f70"]
system:
  description: <p>Flat enough to leave a jacket hanging straight.</p>
  weight: 1
  handling: fired
  damage: 2d4
  damageType: ballistic
  increment: "30"
  magazine: "7"
  feed: box
  ammunition: pistol
  size: small
  proficiency: personalFirearms
  price: 15
