name: Arcane Ascension
like: transformation
icon: magic-swirl
system:
  description: <p>Your magic doubles for a minute, and so does every spell that hangs on it.</p>
  multiplies: magic
  multiplier: 2
  energy: 4
  duration: 10
