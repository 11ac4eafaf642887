name: Caged Star
type: engine
folder: Engines
icon: [crystal-shine, "#8a4a1c"]
system:
  description: <p>A mote of white fire in a lattice of silver, and the life's work of its maker.</p>
  weight: 8
  specialEffect: arcane
  rating: 32
  fuelCost: 14
  size: medium
  reliability: masterwork
