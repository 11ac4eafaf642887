name: Business Outfit
type: equipment
folder: Clothing
icon: [tie, "#5a4a78"]
system:
  description: <p>What gets you past a front desk. Clothes that are worn need not be listed.</p>
  price: 12
  weight: 3
