name: Trail Rations
type: equipment
folder: Survival Gear
icon: [canned-fish, "#3f6b3a"]
system:
  description: <p>A case of twelve dull meals.</p>
  price: 5
  weight: 1
