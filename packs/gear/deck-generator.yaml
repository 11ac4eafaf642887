name: Deck Generator
type: engine
folder: Engines
icon: [power-generator, "#8a4a1c"]
system:
  description: <p>It is bolted to the planks to feed a battery of guns, and sulks when it is worked hard.</p>
  weight: 200
  specialEffect: mechanical
  rating: 32
  fuelCost: 8
  size: huge
  reliability: poor
