name: Ki Blast
like: ratedPower
icon: fire-ray
system:
  description: <p>A ranged attack for 1d6 and a tenth of your ki rating. Each round spent charging it, up to three, adds its damage again.</p>
  requires: kiRating
  requisite: a ki rating
  energy: 3
  charging: 3
  increment: 30
  action: standard
  range: 300
  attack: touch
  effects:
    - { damage: 1d6 + kiRating / 10, damageType: force }
