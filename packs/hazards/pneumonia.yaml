name: Pneumonia
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Breathed in. Failing a DC 12 Fortitude save brings 1 Str after 1d4 days. From then on each day has a save against 1d3 Str and 1d3 Con, until two running are made.</p>
  dc: 12
  values:
    incubation: 1d4
  blocks:
    initial:
      - { drain: str, amount: 1, loss: damage }
    secondary: [{ drain: [str, con], amount: 1d3, loss: damage }]
  effects: [{ block: disease }]
