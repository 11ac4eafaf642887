name: Travel Case
type: equipment
folder: Bags
icon: [suitcase, "#6b5334"]
system:
  description: <p>A hard metal shell for 40 pounds of something fragile.</p>
  price: 11
  weight: 10
