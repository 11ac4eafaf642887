name: Electricity
type: hazard
folder: Surroundings
icon: [electric, "#2a5b9a"]
system:
  description: >-
    <p>A jolt deals 1d3, and low, medium and high voltage deal 2d6, 4d6 and 8d6. A Fortitude save halves it, against DC 10, 15, 15 and 20. Someone insulated or not grounded who saves takes none.</p>
  choices:
    - id: voltage
      name: Voltage
      picked: low
      options:
        - { id: jolt, name: "Jolt (a car battery)", value: "0" }
        - { id: low, name: "Low (a wall socket)", value: "2" }
        - { id: medium, name: "Medium (an electric fence)", value: "4" }
        - { id: high, name: "High (a power line)", value: "8" }
    - id: footing
      name: The victim is
      options:
        - { id: grounded, name: "Grounded", value: "0" }
        - { id: insulated, name: "Insulated", value: "1" }
  values:
    shock: (voltage)d6 + (jolt)d3
  save: fortitude
  dc: 15 - 5 * jolt + 5 * high
  effects:
    - { kind: damage, when: grounded, amount: shock, damageType: electricity }
    - { kind: damage, when: insulated, amount: shock, damageType: electricity, onSave: negates }
