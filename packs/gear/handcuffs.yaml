name: Handcuffs
type: equipment
folder: Kits and Tools
icon: [handcuffs, "#8a4a1c"]
system:
  description: <p>Without the key, they take DC 25 to pick, DC 30 to break or DC 35 to slip.</p>
  price: 7
  weight: 1
