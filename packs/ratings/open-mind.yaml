name: Open Mind
type: transformation
folder: Transformations
icon: [third-eye, "#b4530f"]
system:
  description: <p>You drop your guard and let everything in. Your psionic rating rises by half, at −2 on Will saves.</p>
  like: mentalStance
  multiplies: psionic
  multiplier: 1.5
  group: alteration
  energy: 2
  effects:
    - { modifier: will, amount: -2 }
