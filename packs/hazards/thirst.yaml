name: Thirst
type: hazard
folder: Surroundings
icon: [desert, "#6b5a1e"]
system:
  description: >-
    <p>After a day, and an hour for each point of Constitution, each hour calls for a Constitution check, at DC 10 and 1 more each time. Failure deals 1d6. End the effect when the victim drinks.</p>
  effects:
    - trigger: expiry
      when: "!immuneTo(fortitude)"
      provided: "!early"
      rounds: (24 + targetConScore) * 600
      effects:
        - { count: checks, start: 0 }
        - trigger: round
          every: 600
          effects:
            - roll: check
              trait: con
              dc: 10 + checks
              failure: [{ damage: 1d6, damageType: thirst, dr: ignored }]
            - { count: checks, add: 1 }
