name: Grenade Launcher
type: weapon
folder: Explosives
icon: [rocket, "#555f70"]
system:
  description: <p>It lobs one shell at a time, far beyond any arm.</p>
  weight: 7
  handling: fired
  damage: 3d6
  damageType: slashing
  increment: "70"
  burst: "10"
  dc: "15"
  magazine: "1"
  feed: internal
  ammunition: grenade
  proficiency: exoticFirearms
  size: large
  price: 14
