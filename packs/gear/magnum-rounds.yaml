name: Magnum Rounds
type: ammunition
folder: Ammunition
icon: [supersonic-bullet, "#7a5a12"]
system:
  description: <p>For heavy pistols and heavy revolvers.</p>
  weight: 1
  ammunition: magnum
  perBox: 50
  count: 50
  price: 5
