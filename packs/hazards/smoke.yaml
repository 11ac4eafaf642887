name: Smoke
type: hazard
folder: Surroundings
icon: [smoke-bomb, "#4f5b6b"]
system:
  description: >-
    <p>Each round in it calls for a Constitution check, at DC 10 and 1 more each time. Failure means a round of choking, which is Stunned, and a second running deals 1d6. Attacks on anyone inside miss 20% of the time.</p>
  shape: circle
  size: "15"
  effects:
    - { kind: modifier, stat: concealment, amount: "20" }
    - kind: group
      when: "!immuneTo(suffocation) && !immuneTo(gas)"
      effects:
        - { kind: count, name: checks, start: "0" }
        - { kind: count, name: chokes, start: "0" }
        - kind: trigger
          on: round
          effects:
            - kind: roll
              type: check
              trait: con
              dc: 10 + checks
              success: [{ kind: count, name: chokes, add: 0 - chokes }]
              failure:
                - { kind: condition, condition: stunned, rounds: "1" }
                - { kind: count, name: chokes, add: "1" }
                - { kind: damage, when: chokes >= 2, amount: 1d6, damageType: suffocation, dr: ignored }
            - { kind: count, name: checks, add: "1" }
