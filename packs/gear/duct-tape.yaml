name: Duct Tape
type: equipment
folder: Kits and Tools
icon: [rolled-cloth, "#8a4a1c"]
system:
  description: <p>Seventy feet of it, good for 200 pounds. Getting out of it is DC 20.</p>
  price: 3
  weight: 1
