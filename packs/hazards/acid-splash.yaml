name: Acid Splash
type: hazard
folder: Surroundings
icon: [acid, "#3f6b2a"]
system:
  description: >-
    <p>1d6 if mild, 2d6 if potent and 3d6 if concentrated.</p>
  choices:
    - id: strength
      name: Strength
      options:
        - { id: mild, name: "Mild", value: "1" }
        - { id: potent, name: "Potent", value: "2" }
        - { id: concentrated, name: "Concentrated", value: "3" }
  effects: [{ kind: damage, amount: (strength)d6, damageType: acid }]
