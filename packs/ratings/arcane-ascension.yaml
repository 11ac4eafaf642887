name: Arcane Ascension
type: transformation
folder: Transformations
icon: [magic-swirl, "#b4530f"]
system:
  description: <p>Your magic doubles for a minute, and so does every spell that hangs on it.</p>
  like: mentalStance
  multiplies: magic
  multiplier: 2
  group: alteration
  energy: 4
  duration: 10
