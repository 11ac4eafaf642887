name: Stun Gun
type: weapon
folder: Melee Weapons
icon: [electric, "#555f70"]
system:
  description: <p>Two prongs and a battery. Whoever it touches may lock up where they stand.</p>
  weight: 1
  damage: 1d3
  damageType: electricity
  strength: none
  effects: [{ roll: save, save: fortitude, dc: 15, failure: [{ condition: paralyzed, rounds: 1d6 }] }]
  size: tiny
  proficiency: simple
  price: 5
