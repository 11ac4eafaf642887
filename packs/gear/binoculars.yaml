name: Binoculars
type: equipment
folder: Survival Gear
icon: [binoculars, "#3f6b3a"]
system:
  description: <p>Distance costs a look only 1 for every 50 feet, but the look takes five times as long.</p>
  price: 7
  weight: 2
