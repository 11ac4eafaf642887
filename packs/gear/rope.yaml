name: Rope
type: equipment
folder: Survival Gear
icon: [rope-coil, "#3f6b3a"]
system:
  description: <p>150 feet of line that bears 1,000 pounds.</p>
  price: 5
  weight: 12
