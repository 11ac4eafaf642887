name: Acid Fumes
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 15 Fortitude save brings 1 Con. A minute later comes a second save, whatever the first did, against 1d4 Con.</p>
  dc: 15
  shape: circle
  size: 5
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: con, amount: 1, loss: damage }
    secondary:
      - { drain: con, amount: 1d4, loss: damage }
  effects: [{ block: poison }]
