name: Fire
type: hazard
folder: Surroundings
icon: [fire, "#b0441a"]
system:
  description: >-
    <p>A DC 15 Reflex save avoids catching fire. Whoever fails takes 1d6 at once, and 1d6 each round until another save puts it out. Rolling on the ground gives an extra save at +4, and water ends it.</p>
  shape: circle
  size: 5
  effects: [{ block: ignite }, { trigger: round, when: entering, effects: [{ block: ignite }] }]
  blocks:
    ignite:
      - kind: roll
        when: "!has(onFire) && !immuneTo(fire)"
        save: reflex
        dc: 15
        failure:
          - { damage: 1d6, damageType: fire, onSave: negates }
          - { kind: grant, name: On fire, rounds: 100 }
          - trigger: round
            rounds: 100
            effects:
              - kind: roll
                save: reflex
                dc: 15
                failure: [{ damage: 1d6, damageType: fire, onSave: negates }]
                success: [{ negate: own }]
          - trigger: action
            name: Smother the flames
            action: standard
            rounds: 100
            effects: [{ kind: roll, save: reflex, bonus: 4, dc: 15, success: [{ negate: own }] }]
