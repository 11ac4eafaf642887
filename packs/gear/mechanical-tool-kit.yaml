name: Mechanical Tool Kit
type: equipment
folder: Kits and Tools
icon: [toolbox, "#8a4a1c"]
system:
  description: <p>Spanners, drivers and a hammer for when those fail.</p>
  price: 13
  weight: 22
  kit: repair
