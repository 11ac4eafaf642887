name: Parka
type: equipment
folder: Clothing
icon: [hoodie, "#5a4a78"]
system:
  description: <p>Add 2 to a Fortitude save against cold weather while you wear it.</p>
  price: 9
  weight: 3
