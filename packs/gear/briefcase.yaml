name: Briefcase
type: equipment
folder: Bags
icon: [briefcase, "#6b5334"]
system:
  description: <p>Keeps papers flat, and has a token lock.</p>
  price: 7
  weight: 2
