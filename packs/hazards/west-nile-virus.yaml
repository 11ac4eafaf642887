name: West Nile Virus
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Carried by a wound. Failing a DC 12 Fortitude save brings 1 Dex and 1 Con after 1d4 days. From then on each day has a save against 1d2 Dex and 1d2 Con, until two running are made. A further save keeps one point of that Con from being lost for good.</p>
  dc: 12
  values:
    incubation: 1d4
  blocks:
    initial: [{ drain: [dex, con], amount: 1, loss: damage }]
    secondary:
      - { drain: dex, amount: 1d2, loss: damage }
      - kind: roll
        save: fortitude
        success: [{ drain: con, amount: 1d2, loss: damage }]
        failure: [{ drain: con, amount: 1d2 - 1, loss: damage }, { drain: con, amount: 1, loss: permanent }]
  effects: [{ block: disease }]
