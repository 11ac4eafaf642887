name: Overcoat
type: equipment
folder: Clothing
icon: [lab-coat, "#5a4a78"]
system:
  description: <p>Long and loose enough to hide what is under it.</p>
  price: 9
  weight: 3
