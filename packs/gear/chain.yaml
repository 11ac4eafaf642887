name: Chain
type: weapon
folder: Melee Weapons
icon: [crossed-chains, "#555f70"]
system:
  description: <p>Weighted links that lash out to 10 feet, or wrap short for close work.</p>
  weight: 5
  damage: 1d6
  damageType: bludgeoning
  reach: "5"
  trips: true
  size: large
  proficiency: exoticMelee
  price: 5
