name: Chloral Hydrate
type: hazard
folder: Poisons
icon: [poison-bottle, "#3f6b2a"]
system:
  description: >-
    <p>Swallowed. Failing a DC 18 Fortitude save brings 1d6 Dex. A minute later comes a second save, whatever the first did, against unconsciousness for 1d3 hours.</p>
  dc: 18
  blocks:
    initial:
      - { drain: dex, amount: 1d6, loss: damage }
    secondary:
      - { condition: unconscious, rounds: 1d3 * 600 }
  effects: [{ block: poison }]
