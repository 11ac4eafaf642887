name: Blur
like: defensePower
icon: [misdirection, "#1f6a8c"]
system:
  description: <p>Your outline smears and shifts, so that you are harder to shoot and harder to spot. Take the Run action in any round that you outpace a jog, which halves the benefit.</p>
  narration: Senses other than sight, and spectra that the blur does not cover, ignore it.
  action: move
  energy: level
  upkeep: level
  reach: self
  effects:
    - { kind: modifier, to: user, stat: rangedDefense, amount: 2 * level }
    - { kind: modifier, to: user, stat: stealth, amount: 2 * level }
    - { kind: tell, to: user, text: "Spectra blurred, counting visible light: {level + extraSpectrum}." }
    - kind: trigger
      to: user
      on: action
      name: Run
      effects:
        - { kind: modifier, stat: rangedDefense, amount: -level, rounds: "1" }
        - { kind: modifier, stat: stealth, amount: -level, rounds: "1" }
  evolutions:
    - id: widened
      name: Radius
      text: Allies who stay close to you get half the benefit.
      effects:
        - { kind: patch, shape: circle, size: "10", affects: allies, friendly: "1" }
        - kind: zone
          follows: user
          effects:
            - { kind: modifier, when: "!self", stat: rangedDefense, amount: level }
            - { kind: modifier, when: "!self", stat: stealth, amount: level }
    - { id: extraSpectrum, name: Additional Visual Spectrum, text: The blur fools one more kind of sight. }
