name: Heavy Machine Gun
type: weapon
folder: Firearms
icon: [minigun, "#555f70"]
system:
  description: <p>A crew carries it, and a mount takes the recoil.</p>
  weight: 75
  handling: fired
  damage: 2d12
  damageType: ballistic
  increment: "110"
  magazine: "50"
  feed: linked
  ammunition: heavy
  autofire: only
  size: huge
  proficiency: exoticFirearms
  price: 22
