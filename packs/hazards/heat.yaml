name: Heat
type: hazard
folder: Surroundings
icon: [sun, "#b0441a"]
system:
  description: >-
    <p>Each hour calls for a Fortitude save, at DC 15 and 1 more each time. Failure deals 1d4 and leaves the victim Fatigued until the effect is ended. Searing heat calls for one every 10 minutes and deals 1d6. Heavy clothes or armor give −4, and a DC 15 Survival check gives +4.</p>
  shape: circle
  size: "30"
  choices:
    - id: severity
      name: How bad
      options:
        - { id: ordinary, name: "Heat", value: "0" }
        - { id: extreme, name: "Searing heat", value: "1" }
    - id: guarded
      name: Precautions
      style: many
      options:
        - { id: clothed, name: "Heavy clothes or armor", value: "-4" }
        - { id: survival, name: "Made a Survival check", value: "4" }
  effects:
    - { kind: count, name: checks, start: "0" }
    - kind: trigger
      on: round
      every: "extreme ? 100 : 600"
      provided: "!immuneTo(fortitude) && !immuneTo(fire)"
      effects:
        - kind: roll
          save: fortitude
          bonus: guarded
          dc: 15 + checks
          failure:
            - {
                kind: damage,
                amount: "extreme ? 1d6 : 1d4",
                damageType: "heat, exposure",
                dr: ignored,
                onSave: negates,
              }
            - { kind: condition, when: "!has(fatigued)", condition: fatigued, tied: true }
        - { kind: count, name: checks, add: "1" }
