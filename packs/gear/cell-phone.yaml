name: Cell Phone
type: equipment
folder: Electronics
icon: [smartphone, "#2f6478"]
system:
  description: <p>Works wherever there is a network.</p>
  price: 9
