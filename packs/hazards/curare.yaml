name: Curare
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 18 Fortitude save brings 2d4 Dex. A minute later comes a second save, whatever the first did, against 2d4 Wis.</p>
  dc: 18
  blocks:
    initial:
      - { drain: dex, amount: 2d4, loss: damage }
    secondary:
      - { drain: wis, amount: 2d4, loss: damage }
  effects: [{ block: poison }]
