name: Open Mind
like: transformation
icon: third-eye
system:
  description: <p>You drop your guard and let everything in. Your psionic rating rises by half, at −2 on Will saves.</p>
  multiplies: psionic
  multiplier: 1.5
  energy: 2
  effects:
    - { modifier: will, amount: -2 }
