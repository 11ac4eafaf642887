name: Throwing Knife
type: weapon
folder: Bows and Thrown Weapons
icon: [thrown-daggers, "#555f70"]
system:
  description: <p>A flat blade, balanced to fly point first.</p>
  weight: 1
  handling: thrown
  damage: 1d4
  damageType: piercing
  increment: "10"
  threat: "19"
  proficiency: simple
  size: tiny
  price: 5
