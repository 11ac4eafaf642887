name: Strychnine
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 19 Fortitude save brings 1d3 Dex. A minute later comes a second save, whatever the first did, against 2d4 Con.</p>
  dc: 19
  blocks:
    initial:
      - { drain: dex, amount: 1d3, loss: damage }
    secondary:
      - { drain: con, amount: 2d4, loss: damage }
  effects: [{ block: poison }]
