name: Crossbow Bolts
type: ammunition
folder: Ammunition
icon: [arrow-cluster, "#7a5a12"]
system:
  description: <p>For crossbows.</p>
  weight: 1
  ammunition: bolt
  perBox: 12
  count: 12
  price: 7
