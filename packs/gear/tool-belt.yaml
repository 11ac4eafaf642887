name: Tool Belt
type: equipment
folder: Bags
icon: [belt, "#6b5334"]
system:
  description: <p>Keeps small tools at hand, so long as you stay upright.</p>
  price: 9
  weight: 2
