name: Power Down
type: transformation
folder: Transformations
icon: [meditation, "#b4530f"]
system:
  description: <p>You hold all your ratings at half, to pass unnoticed or to spar. It earns you no greater gains.</p>
  like: mentalStance
  multiplies: all
  multiplier: 0.5
  group: alteration
