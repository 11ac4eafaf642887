name: Acid Immersion
type: hazard
folder: Surroundings
icon: [acid-blob, "#3f6b2a"]
system:
  description: >-
    <p>Each round in it deals 1d10 if mild, 2d10 if potent and 3d10 if concentrated. Acid Fumes hang within 5 feet of a large pool.</p>
  shape: circle
  size: "5"
  choices:
    - id: strength
      name: Strength
      options:
        - { id: mild, name: "Mild", value: "1" }
        - { id: potent, name: "Potent", value: "2" }
        - { id: concentrated, name: "Concentrated", value: "3" }
  effects:
    - { kind: damage, amount: (strength)d10, damageType: acid }
    - { kind: trigger, on: round, effects: [{ kind: damage, amount: (strength)d10, damageType: acid }] }
