name: Blur
like: defensePower
icon: misdirection
system:
  description: <p>Your outline smears and shifts, so that you are harder to shoot and harder to spot. Running halves the benefit, and any sense that the blur does not cover ignores it.</p>
  action: move
  energy: level
  upkeep: level
  reach: self
  choices:
    spectra: { like: spectra, requires: level > 1 || extraSpectrum, total: level - 1 + extraSpectrum }
  effects:
    - { modifier: blur, to: user, amount: 2 * level }
    - { block: veilSpectra }
  evolutions:
    widened:
      name: Radius
      text: Allies who stay close to you get half the benefit.
      effects:
        - { like: nearby, affects: allies, friendly: 1 }
        - { kind: zone, follows: user, effects: [{ modifier: blur, when: "!self", amount: level }] }
    extraSpectrum: { name: Additional Visual Spectrum, text: The blur fools one more kind of sight. }
