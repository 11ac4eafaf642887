name: Salvaged Chugger
type: engine
folder: Engines
icon: [gears, "#8a4a1c"]
system:
  description: <p>A motor pieced together from wrecks. It is cheap, and it sounds it.</p>
  weight: 12
  specialEffect: mechanical
  rating: 4
  fuelCost: 8
  size: medium
  reliability: unreliable
