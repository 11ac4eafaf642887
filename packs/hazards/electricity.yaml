name: Electricity
type: hazard
folder: Surroundings
icon: [electric, "#2a5b9a"]
system:
  description: >-
    <p>A jolt deals 1d3, and low, medium and high voltage deal 2d6, 4d6 and 8d6. A Fortitude save halves it, against DC 10, 15, 15 and 20. Someone insulated or not grounded who saves takes none.</p>
  choices:
    voltage:
      picked: low
      options:
        jolt: { name: Jolt (a car battery), value: 0 }
        low: { name: Low (a wall socket), value: 2 }
        medium: { name: Medium (an electric fence), value: 4 }
        high: { name: High (a power line), value: 8 }
    footing: { name: The victim is, options: { grounded: 0, insulated: 1 } }
  values:
    shock: (voltage)d6 + (jolt)d3
  save: fortitude
  dc: 15 - 5 * jolt + 5 * high
  effects:
    - { damage: shock, when: grounded, damageType: electricity }
    - { damage: shock, when: insulated, damageType: electricity, onSave: negates }
