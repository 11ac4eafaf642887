name: Knockout Gas
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 18 Fortitude save brings 1d3 Dex. A minute later comes a second save, whatever the first did, against unconsciousness for 1d3 hours.</p>
  dc: 18
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
  blocks:
    initial:
      - { drain: dex, amount: 1d3, loss: damage }
    secondary:
      - { condition: unconscious, rounds: 1d3 * 600 }
  effects: [{ block: poison }]
