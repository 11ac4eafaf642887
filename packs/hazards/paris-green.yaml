name: Paris Green
type: hazard
folder: Poisons
icon: [poison-bottle, "#3f6b2a"]
system:
  description: >-
    <p>Swallowed. Failing a DC 14 Fortitude save brings 1d4 Con. A minute later comes a second save, whatever the first did, against 1d4 Con.</p>
  dc: 14
  blocks:
    initial:
      - { drain: con, amount: 1d4, loss: damage }
    secondary:
      - { drain: con, amount: 1d4, loss: damage }
  effects: [{ block: poison }]
