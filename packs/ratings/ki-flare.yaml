name: Ki Flare
like: transformation
icon: aura
system:
  description: <p>Your ki burns three times as bright, for as long as you feed it.</p>
  multiplies: ki
  multiplier: 3
  energy: 3
  upkeep: 1
