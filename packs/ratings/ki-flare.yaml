name: Ki Flare
type: transformation
folder: Transformations
icon: [aura, "#b4530f"]
system:
  description: <p>Your ki burns three times as bright, for as long as you feed it.</p>
  like: mentalStance
  multiplies: ki
  multiplier: 3
  group: alteration
  energy: 3
  upkeep: 1
