name: Day Pack
type: equipment
folder: Bags
icon: [light-backpack, "#6b5334"]
system:
  description: <p>Room for lunch, a book and a spare shirt.</p>
  price: 5
  weight: 2
