name: Chloroform
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in, from a cloth held over a pinned victim. Failing a DC 17 Fortitude save brings unconsciousness for 1d3 hours.</p>
  dc: 17
  values:
    proof: immuneTo(poison) || immuneTo(gas)
    lingers: 0
  blocks:
    initial:
      - { condition: unconscious, rounds: 1d3 * 600 }
    secondary: []
  effects: [{ block: poison }]
