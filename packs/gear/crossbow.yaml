name: Crossbow
type: weapon
folder: Bows and Thrown Weapons
icon: [crossbow, "#555f70"]
system:
  description: <p>Quiet, and safe to shoot beside a gasbag.</p>
  weight: 7
  handling: fired
  damage: 1d10
  damageType: piercing
  increment: "40"
  threat: "19"
  magazine: "1"
  feed: internal
  ammunition: bolt
  proficiency: simple
  size: medium
  price: 9
