name: Multipurpose Tool
type: equipment
folder: Kits and Tools
icon: [swiss-army-knife, "#8a4a1c"]
system:
  description: <p>A little of every tool. It halves the penalty for repairing without a kit.</p>
  price: 9
  weight: 0.5
  kit: repair
  makeshift: true
