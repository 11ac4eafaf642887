name: Salmonellosis
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Swallowed. Failing a DC 13 Fortitude save brings 1 Str and 1 Dex after 1 day. From then on each day has a save against 1 Str and 1d3 Dex, until two running are made.</p>
  dc: 13
  values:
    incubation: 1
  blocks:
    initial: [{ drain: [str, dex], amount: 1, loss: damage }]
    secondary: [{ drain: str, amount: 1, loss: damage }, { drain: dex, amount: 1d3, loss: damage }]
  effects: [{ block: disease }]
