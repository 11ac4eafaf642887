name: Power Down
like: transformation
icon: meditation
system:
  description: <p>You hold all your ratings at half, to pass unnoticed or to spar. It earns you no greater gains.</p>
  multiplies: all
  multiplier: 0.5
