name: Vital Siphon
type: converter
folder: Converters
icon: [heart-battery, "#7a2434"]
system:
  description: <p>A cuff, a tube and a glowing jar, by which a crew can lend its strength to one of their number.</p>
  weight: 2
  capacity: 30
