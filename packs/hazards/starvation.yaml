name: Starvation
type: hazard
folder: Surroundings
icon: [stomach, "#6b5a1e"]
system:
  description: >-
    <p>After three days, each day calls for a Constitution check, at DC 10 and 1 more each time. Failure deals 1d6. End the effect when the victim eats.</p>
  effects:
    - trigger: expiry
      when: "!immuneTo(fortitude)"
      provided: "!early"
      rounds: 3 * 14400
      effects:
        - { count: checks, start: 0 }
        - trigger: round
          every: 14400
          effects:
            - roll: check
              trait: con
              dc: 10 + checks
              failure: [{ damage: 1d6, damageType: starvation, dr: ignored }]
            - { count: checks, add: 1 }
