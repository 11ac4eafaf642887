name: Atropine
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 13 Fortitude save brings 1d6 Dex. A minute later comes a second save, whatever the first did, against 1d6 Str.</p>
  dc: 13
  blocks:
    initial:
      - { drain: dex, amount: 1d6, loss: damage }
    secondary:
      - { drain: str, amount: 1d6, loss: damage }
  effects: [{ block: poison }]
