name: Blue-Ringed Octopus Venom
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 15 Fortitude save brings 1d4 Con. A minute later comes a second save, whatever the first did, against 1d4 Con.</p>
  dc: 15
  blocks:
    initial:
      - { drain: con, amount: 1d4, loss: damage }
    secondary:
      - { drain: con, amount: 1d4, loss: damage }
  effects: [{ block: poison }]
