name: Arrows
type: ammunition
folder: Ammunition
icon: [quiver, "#7a5a12"]
system:
  description: <p>For bows.</p>
  weight: 1
  ammunition: arrow
  perBox: 12
  count: 12
  price: 8
