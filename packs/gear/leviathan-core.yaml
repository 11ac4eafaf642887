name: Leviathan Core
type: engine
folder: Engines
icon: [reactor, "#8a4a1c"]
system:
  description: <p>The heart of a great airship, with a hold to itself.</p>
  weight: 2000
  specialEffect: technomancy
  rating: 64
  fuelCost: 12
  size: gargantuan
  reliability: excellent
