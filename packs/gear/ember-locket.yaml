name: Ember Locket
type: engine
folder: Engines
icon: [fire-gem, "#8a4a1c"]
system:
  description: <p>A spark sealed in garnet and fed on rare incense. It is small enough to hang at the throat.</p>
  weight: 0.5
  specialEffect: arcane
  rating: 4
  fuelCost: 12
  size: diminutive
  reliability: good
