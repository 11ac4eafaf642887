name: Guitar
type: equipment
folder: Kits and Tools
icon: [guitar, "#8a4a1c"]
system:
  description: <p>A stringed instrument, for Perform.</p>
  price: 13
  weight: 7
