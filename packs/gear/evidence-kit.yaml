name: Evidence Kit
type: equipment
folder: Kits and Tools
icon: [finger-print, "#8a4a1c"]
system:
  description: <p>Bags, swabs and labels that keep a clue clean.</p>
  price: 7
  weight: 6
