name: Surgery Kit
type: equipment
folder: Kits and Tools
icon: [scalpel, "#8a4a1c"]
system:
  description: <p>Blades, clamps and thread for an operation that cannot wait.</p>
  price: 16
  weight: 5
  kit: treatInjury
