name: Aether Dynamo
type: engine
folder: Engines
icon: [tesla-coil, "#8a4a1c"]
system:
  description: <p>Runed coils spin in a case that straps to a limb. Any kind of device can draw on it.</p>
  weight: 4
  specialEffect: technomancy
  rating: 16
  fuelCost: 10
  size: small
  reliability: good
