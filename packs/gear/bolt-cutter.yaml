name: Bolt Cutter
type: equipment
folder: Kits and Tools
icon: [bolt-cutter, "#8a4a1c"]
system:
  description: <p>A DC 10 Strength check takes it through a padlock or a wire fence.</p>
  price: 6
  weight: 5
