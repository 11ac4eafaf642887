name: Tent
type: equipment
folder: Survival Gear
icon: [camping-tent, "#3f6b3a"]
system:
  description: <p>Sleeps two. Those inside add 2 to Fortitude saves against cold weather.</p>
  price: 11
  weight: 4
