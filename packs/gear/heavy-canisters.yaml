name: Heavy Canisters
type: charge
folder: Charges
icon: [shotgun-rounds, "#7a5a12"]
system:
  description: <p>Fat, tarred shells for the hungriest mechanical weapons.</p>
  weight: 4
  specialEffect: mechanical
  energy: 6
  level: 3
  suits: attack
  count: 12
