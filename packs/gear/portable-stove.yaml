name: Portable Stove
type: equipment
folder: Survival Gear
icon: [gas-stove, "#3f6b3a"]
system:
  description: <p>One burner that folds flat.</p>
  price: 9
  weight: 1
