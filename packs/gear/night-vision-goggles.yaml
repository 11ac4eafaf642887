name: Night Vision Goggles
type: equipment
folder: Survival Gear
icon: [night-vision, "#3f6b3a"]
system:
  description: <p>While you wear them you have darkvision to 120 feet, and take −4 to Search and to Notice by sight.</p>
  price: 17
  weight: 3
  wearable: true
  effects: [{ grant: sense, name: darkvision, amount: 120 }, { modifier: [spot, search], amount: -4 }]
