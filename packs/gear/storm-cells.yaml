name: Storm Cells
type: charge
folder: Charges
icon: [battery-pack-alt, "#7a5a12"]
system:
  description: <p>Dense cells that hum in the box. They are not fussy about what they power.</p>
  weight: 1
  specialEffect: technomancy
  energy: 6
  level: 3
  suits: any
  count: 6
