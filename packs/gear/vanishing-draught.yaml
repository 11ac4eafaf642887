name: Vanishing Draught
type: fetish
folder: Fetishes
icon: [potion-ball, "#2f6b4a"]
system:
  description: <p>A swallow of it hides you from sight for a short while.</p>
  weight: 0.5
  days: 2
carries:
  - { from: powers/invisibility, system: { ranks: 1, descriptor: tech } }
