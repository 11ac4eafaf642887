name: Mustard Gas
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 17 Fortitude save brings 1d4 Con. A minute later comes a second save, whatever the first did, against 2d4 Con.</p>
  dc: 17
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: con, amount: 1d4, loss: damage }
    secondary:
      - { drain: con, amount: 2d4, loss: damage }
  effects: [{ block: poison }]
