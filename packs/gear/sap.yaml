name: Sap
type: weapon
folder: Melee Weapons
icon: [fist, "#555f70"]
system:
  description: <p>A weighted pouch, made to drop someone without killing them.</p>
  weight: 3
  damage: 1d6
  damageType: bludgeoning
  stuns: true
  size: small
  proficiency: simple
  price: 2
