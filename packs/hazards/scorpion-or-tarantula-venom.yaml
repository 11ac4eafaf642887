name: Scorpion or Tarantula Venom
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 11 Fortitude save brings 1d2 Str. A minute later comes a second save, whatever the first did, against 1d2 Str.</p>
  dc: 11
  blocks:
    initial:
      - { drain: str, amount: 1d2, loss: damage }
    secondary:
      - { drain: str, amount: 1d2, loss: damage }
  effects: [{ block: poison }]
