name: Spark Cells
type: charge
folder: Charges
icon: [batteries, "#7a5a12"]
system:
  description: <p>Glass cells with a rune on the cap, made for technomantic weapons.</p>
  weight: 0.5
  specialEffect: technomancy
  energy: 4
  level: 2
  suits: attack
  count: 6
