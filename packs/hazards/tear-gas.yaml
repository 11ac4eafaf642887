name: Tear Gas
type: hazard
folder: Poisons
icon: [poison-gas, "#3f6b2a"]
system:
  description: >-
    <p>Breathed in. Failing a DC 15 Fortitude save brings nausea, which is Staggered, for 1d6 rounds.</p>
  dc: 15
  shape: circle
  size: 10
  values:
    proof: immuneTo(poison) || immuneTo(gas)
    lingers: 0
  blocks:
    initial:
      - { condition: staggered, rounds: 1d6 }
    secondary: []
  effects: [{ block: poison }]
