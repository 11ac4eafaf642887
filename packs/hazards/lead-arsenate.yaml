name: Lead Arsenate
type: hazard
folder: Poisons
icon: [poison-bottle, "#3f6b2a"]
system:
  description: >-
    <p>Swallowed. Failing a DC 12 Fortitude save brings 1d2 Con. A minute later comes a second save, whatever the first did, against 1d4 Con.</p>
  dc: 12
  blocks:
    initial:
      - { drain: con, amount: 1d2, loss: damage }
    secondary:
      - { drain: con, amount: 1d4, loss: damage }
  effects: [{ block: poison }]
