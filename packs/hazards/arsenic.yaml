name: Arsenic
type: hazard
folder: Poisons
icon: [poison-bottle, "#3f6b2a"]
system:
  description: >-
    <p>Swallowed. Failing a DC 15 Fortitude save brings 1d4 Str. A minute later comes a second save, whatever the first did, against 2d4 Con.</p>
  dc: 15
  blocks:
    initial:
      - { drain: str, amount: 1d4, loss: damage }
    secondary:
      - { drain: con, amount: 2d4, loss: damage }
  effects: [{ block: poison }]
