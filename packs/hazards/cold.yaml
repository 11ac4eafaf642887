name: Cold
type: hazard
folder: Surroundings
icon: [thermometer-cold, "#2a5b9a"]
system:
  description: >-
    <p>Each hour calls for a Fortitude save, at DC 15 and 1 more each time. Failure deals 1d4 and leaves the victim Fatigued until the effect is ended. Bitter cold calls for one every 10 minutes and deals 1d6. Heavy clothes or armor give +4, and a DC 15 Survival check gives +4.</p>
  shape: circle
  size: 30
  choices:
    severity:
      name: How bad
      options: { ordinary: { name: Cold, value: 0 }, extreme: { name: Bitter cold, value: 1 } }
    guarded:
      name: Precautions
      style: many
      options:
        clothed: { name: Heavy clothes or armor, value: 4 }
        survival: { name: Made a Survival check, value: 4 }
  effects:
    - { count: checks, start: 0 }
    - trigger: round
      every: "extreme ? 100 : 600"
      provided: "!immuneTo(fortitude) && !immuneTo(cold)"
      effects:
        - kind: roll
          save: fortitude
          bonus: guarded
          dc: 15 + checks
          failure:
            - { damage: "extreme ? 1d6 : 1d4", damageType: "cold, exposure", dr: ignored, onSave: negates }
            - { condition: fatigued, when: "!has(fatigued)", tied: true }
        - { count: checks, add: 1 }
