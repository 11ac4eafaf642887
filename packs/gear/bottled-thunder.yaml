name: Bottled Thunder
type: fetish
folder: Fetishes
icon: [fire-bottle, "#2f6b4a"]
system:
  description: <p>Throw it hard, and well away from your friends.</p>
  weight: 1
  days: 2
carries:
  - { from: powers/blast, system: { ranks: 3, descriptor: tech } }
