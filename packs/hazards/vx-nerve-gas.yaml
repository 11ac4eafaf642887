name: VX Nerve Gas
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 22 Fortitude save brings 1d6 Con. A minute later comes a second save, whatever the first did, against 2d6 Con.</p>
  dc: 22
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: con, amount: 1d6, loss: damage }
    secondary:
      - { drain: con, amount: 2d6, loss: damage }
  effects: [{ block: poison }]
