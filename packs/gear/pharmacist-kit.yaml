name: Pharmacist Kit
type: equipment
folder: Kits and Tools
icon: [medicines, "#8a4a1c"]
system:
  description: <p>Scales and stock for making up drugs with Craft.</p>
  price: 17
  weight: 6
