name: Nunchaku
type: weapon
folder: Melee Weapons
icon: [nunchaku, "#555f70"]
system:
  description: <p>Two sticks on a short cord.</p>
  weight: 2
  damage: 1d6
  damageType: bludgeoning
  size: small
  proficiency: exoticMelee
  price: 3
