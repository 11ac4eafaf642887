name: Formal Outfit
type: equipment
folder: Clothing
icon: [ample-dress, "#5a4a78"]
system:
  description: <p>For a ball, an opera or an embassy. Clothes that are worn need not be listed.</p>
  price: 15
  weight: 3
