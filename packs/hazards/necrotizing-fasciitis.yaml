name: Necrotizing Fasciitis
type: hazard
folder: Diseases
icon: [virus, "#6b5a1e"]
system:
  description: >-
    <p>Caught by touch. Failing a DC 13 Fortitude save brings 1 Con after 1d6 days. From then on each day has a save against 1d3 Con, until two running are made. A further save keeps one point of that Con from being lost for good.</p>
  dc: 13
  values:
    incubation: 1d6
  blocks:
    initial:
      - { drain: con, amount: 1, loss: damage }
    secondary:
      - kind: roll
        save: fortitude
        success: [{ drain: con, amount: 1d3, loss: damage }]
        failure: [{ drain: con, amount: 1d3 - 1, loss: damage }, { drain: con, amount: 1, loss: permanent }]
  effects: [{ block: disease }]
