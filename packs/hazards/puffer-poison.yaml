name: Puffer Poison
type: hazard
folder: Poisons
icon: [syringe, "#3f6b2a"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 13 Fortitude save brings 1d6 Str. A minute later comes a second save, whatever the first did, against paralysis for 2d6 minutes.</p>
  dc: 13
  blocks:
    initial:
      - { drain: str, amount: 1d6, loss: damage }
    secondary:
      - { condition: paralyzed, rounds: 2d6 * 10 }
  effects: [{ block: poison }]
