name: Heat
type: hazard
folder: Surroundings
icon: [sun, "#b0441a"]
system:
  description: >-
    <p>Each hour calls for a Fortitude save, at DC 15 and 1 more each time. Failure deals 1d4 and leaves the victim Fatigued until the effect is ended. Searing heat calls for one every 10 minutes and deals 1d6. Heavy clothes or armor give −4, and a DC 15 Survival check gives +4.</p>
  shape: circle
  size: 30
  choices:
    severity:
      name: How bad
      options: { ordinary: { name: Heat, value: 0 }, extreme: { name: Searing heat, value: 1 } }
    guarded:
      name: Precautions
      style: many
      options:
        clothed: { name: Heavy clothes or armor, value: -4 }
        survival: { name: Made a Survival check, value: 4 }
  effects:
    - { count: checks, start: 0 }
    - trigger: round
      every: "extreme ? 100 : 600"
      provided: "!immuneTo(fortitude) && !immuneTo(fire)"
      effects:
        - kind: roll
          save: fortitude
          bonus: guarded
          dc: 15 + checks
          failure:
            - { damage: "extreme ? 1d6 : 1d4", damageType: "heat, exposure", dr: ignored, onSave: negates }
            - { condition: fatigued, when: "!has(fatigued)", tied: true }
        - { count: checks, add: 1 }
