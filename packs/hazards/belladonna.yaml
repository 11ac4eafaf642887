name: Belladonna
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 18 Fortitude save brings 1d6 Str. A minute later comes a second save, whatever the first did, against 2d6 Str.</p>
  dc: 18
  blocks:
    initial:
      - { drain: str, amount: 1d6, loss: damage }
    secondary:
      - { drain: str, amount: 2d6, loss: damage }
  effects: [{ block: poison }]
