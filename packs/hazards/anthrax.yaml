name: Anthrax
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Breathed in, or carried by a wound. Failing a DC 16 Fortitude save brings 1 Con after 1d2 days. From then on each day has a save against 1d4 Con, until two running are made. A further save keeps one point of that Con from being lost for good.</p>
  dc: 16
  values:
    incubation: 1d2
  blocks:
    initial:
      - { drain: con, amount: 1, loss: damage }
    secondary:
      - kind: roll
        save: fortitude
        success: [{ drain: con, amount: 1d4, loss: damage }]
        failure: [{ drain: con, amount: 1d4 - 1, loss: damage }, { drain: con, amount: 1, loss: permanent }]
  effects: [{ block: disease }]
