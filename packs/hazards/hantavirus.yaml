name: Hantavirus
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 14 Fortitude save brings 1d2 Str after 1 day. From then on each day has a save against 1d2 Str and 1d2 Con, until two running are made. A further save keeps one point of that Str and Con from being lost for good.</p>
  dc: 14
  values:
    incubation: 1
  blocks:
    initial:
      - { drain: str, amount: 1d2, loss: damage }
    secondary:
      - kind: roll
        save: fortitude
        success: [{ drain: str, amount: 1d2, loss: damage }]
        failure: [{ drain: str, amount: 1d2 - 1, loss: damage }, { drain: str, amount: 1, loss: permanent }]
      - kind: roll
        save: fortitude
        success: [{ drain: con, amount: 1d2, loss: damage }]
        failure: [{ drain: con, amount: 1d2 - 1, loss: damage }, { drain: con, amount: 1, loss: permanent }]
  effects: [{ block: disease }]
