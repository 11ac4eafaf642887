name: Cyanogen
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 19 Fortitude save brings 1d4 Dex. A minute later comes a second save, whatever the first did, against 2d4 Con.</p>
  dc: 19
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: dex, amount: 1d4, loss: damage }
    secondary:
      - { drain: con, amount: 2d4, loss: damage }
  effects: [{ block: poison }]
