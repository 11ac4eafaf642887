name: Spidersilk Pouch
type: fetish
folder: Fetishes
icon: [powder-bag, "#2f6b4a"]
system:
  description: <p>It bursts into a thicket of clinging strands.</p>
  weight: 0.5
  days: 3
carries:
  - { from: powers/entanglement, system: { ranks: 3, descriptor: tech } }
