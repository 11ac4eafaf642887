name: Thirst
type: hazard
folder: Surroundings
icon: [desert, "#6b5a1e"]
system:
  description: >-
    <p>After a day, and an hour for each point of Constitution, each hour calls for a Constitution check, at DC 10 and 1 more each time. Failure deals 1d6. End the effect when the victim drinks.</p>
  effects:
    - kind: trigger
      when: "!immuneTo(fortitude)"
      on: expiry
      provided: "!early"
      rounds: (24 + targetConScore) * 600
      effects:
        - { kind: count, name: checks, start: "0" }
        - kind: trigger
          on: round
          every: "600"
          effects:
            - kind: roll
              type: check
              trait: con
              dc: 10 + checks
              failure: [{ kind: damage, amount: 1d6, damageType: thirst, dr: ignored }]
            - { kind: count, name: checks, add: "1" }
