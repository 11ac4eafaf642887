name: Electrical Tool Kit
type: equipment
folder: Kits and Tools
icon: [soldering-iron, "#8a4a1c"]
system:
  description: <p>Enough to mend wiring and circuits in the field.</p>
  price: 14
  weight: 12
  kit: repair
