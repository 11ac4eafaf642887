name: Lead Arsenate Gas
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 12 Fortitude save brings 1d2 Str. A minute later comes a second save, whatever the first did, against 1d4 Con.</p>
  dc: 12
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: str, amount: 1d2, loss: damage }
    secondary:
      - { drain: con, amount: 1d4, loss: damage }
  effects: [{ block: poison }]
