name: Notebook Computer
type: equipment
folder: Electronics
icon: [laptop, "#2f6478"]
system:
  description: <p>Lets you use Computers away from a desk.</p>
  price: 23
  weight: 5
