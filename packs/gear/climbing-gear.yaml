name: Climbing Gear
type: equipment
folder: Survival Gear
icon: [grapple, "#3f6b3a"]
system:
  description: <p>Harness, spikes and line, for a face that hands alone cannot climb. Rigging takes 10 minutes.</p>
  price: 11
  weight: 10
