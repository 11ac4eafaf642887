name: Drowning or Suffocation
type: hazard
folder: Surroundings
icon: [drowning, "#2a5b9a"]
system:
  description: >-
    <p>A breath lasts a round for each point of Constitution. After that each round calls for a Constitution check, at DC 10 and 1 more each time. The three rounds after a failure bring Unconscious at 0 Health, then Dying, then death. End the effect when the victim reaches air.</p>
  shape: circle
  size: "10"
  effects:
    - kind: group
      when: "!immuneTo(suffocation) && !immuneTo(vacuum)"
      effects:
        - { kind: count, name: checks, start: "0" }
        - { kind: count, name: airless, start: "0" }
        - kind: trigger
          on: round
          provided: airless || rounds > targetConScore
          effects:
            - kind: if
              test: airless
              then:
                - {
                    kind: damage,
                    when: airless == 1 && health,
                    amount: health,
                    damageType: suffocation,
                    dr: ignored,
                  }
                - { kind: condition, when: airless == 1, condition: unconscious, tied: true }
                - { kind: condition, when: airless == 2, condition: dying }
                - { kind: condition, when: airless == 3, ownCondition: dead }
                - { kind: count, name: airless, add: "1" }
              else:
                - {
                    kind: roll,
                    type: check,
                    trait: con,
                    dc: 10 + checks,
                    failure: [{ kind: count, name: airless, add: "1" }],
                  }
                - { kind: count, name: checks, add: "1" }
