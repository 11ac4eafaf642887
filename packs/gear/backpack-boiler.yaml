name: Backpack Boiler
type: engine
folder: Engines
icon: [steam-blast, "#8a4a1c"]
system:
  description: <p>The deckhand's usual engine, which burns almost anything.</p>
  weight: 20
  specialEffect: mechanical
  rating: 8
  fuelCost: 6
  size: large
  reliability: average
