name: Charged Crystals
type: charge
folder: Charges
icon: [crystal-cluster, "#7a5a12"]
system:
  description: <p>Quartz steeped in magic, which crumbles as it is spent. Technomantic devices take it too.</p>
  weight: 0.5
  specialEffect: arcane
  energy: 6
  level: 2
  suits: any
  count: 6
