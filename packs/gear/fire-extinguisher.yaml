name: Fire Extinguisher
type: equipment
folder: Survival Gear
icon: [fire-extinguisher, "#3f6b3a"]
system:
  description: <p>Holds two bursts. Each is a move action, and smothers a fire 10 feet square.</p>
  price: 8
  weight: 3
