name: Cyanide
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 16 Fortitude save brings 1d6 Con. A minute later comes a second save, whatever the first did, against 2d6 Con.</p>
  dc: 16
  blocks:
    initial:
      - { drain: con, amount: 1d6, loss: damage }
    secondary:
      - { drain: con, amount: 2d6, loss: damage }
  effects: [{ block: poison }]
