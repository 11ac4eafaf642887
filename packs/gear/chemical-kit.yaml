name: Chemical Kit
type: equipment
folder: Kits and Tools
icon: [fizzing-flask, "#8a4a1c"]
system:
  description: <p>Glassware and reagents for chemical Craft.</p>
  price: 16
  weight: 6
