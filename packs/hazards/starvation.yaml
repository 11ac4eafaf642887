name: Starvation
type: hazard
folder: Surroundings
icon: [stomach, "#6b5a1e"]
system:
  description: >-
    <p>After three days, each day calls for a Constitution check, at DC 10 and 1 more each time. Failure deals 1d6. End the effect when the victim eats.</p>
  effects:
    - kind: trigger
      when: "!immuneTo(fortitude)"
      on: expiry
      provided: "!early"
      rounds: 3 * 14400
      effects:
        - { kind: count, name: checks, start: "0" }
        - kind: trigger
          on: round
          every: "14400"
          effects:
            - kind: roll
              type: check
              trait: con
              dc: 10 + checks
              failure: [{ kind: damage, amount: 1d6, damageType: starvation, dr: ignored }]
            - { kind: count, name: checks, add: "1" }
