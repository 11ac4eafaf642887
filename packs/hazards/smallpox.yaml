name: Smallpox
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Breathed in, or caught by touch. Failing a DC 15 Fortitude save brings 1 Str and 1 Con after 2d4 days. From then on each day has a save against 1d2 Str and 1d2 Con, until two running are made.</p>
  dc: 15
  values:
    incubation: 2d4
  blocks:
    initial: [{ drain: [str, con], amount: 1, loss: damage }]
    secondary: [{ drain: [str, con], amount: 1d2, loss: damage }]
  effects: [{ block: disease }]
