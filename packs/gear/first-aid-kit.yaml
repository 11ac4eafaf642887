name: First Aid Kit
type: equipment
folder: Kits and Tools
icon: [first-aid-kit, "#8a4a1c"]
system:
  description: <p>Dressings for one patient. Lower its quantity once it has been used.</p>
  price: 5
  weight: 3
  kit: treatInjury
