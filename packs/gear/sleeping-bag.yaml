name: Sleeping Bag
type: equipment
folder: Survival Gear
icon: [sleeping-bag, "#3f6b3a"]
system:
  description: <p>A warm night almost anywhere, or a stretcher at a pinch.</p>
  price: 9
  weight: 4
