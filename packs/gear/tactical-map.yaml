name: Tactical Map
type: equipment
folder: Survival Gear
icon: [treasure-map, "#3f6b3a"]
system:
  description: <p>Every path and roof for a few miles around.</p>
  price: 3
  weight: 0.5
