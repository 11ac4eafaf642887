name: Smoke
type: hazard
folder: Surroundings
icon: [smoke-bomb, "#4f5b6b"]
system:
  description: >-
    <p>Each round in it calls for a Constitution check, at DC 10 and 1 more each time. Failure means a round of choking, which is Stunned, and a second running deals 1d6. Attacks on anyone inside miss 20% of the time.</p>
  shape: circle
  size: 15
  effects:
    - { modifier: concealment, amount: 20 }
    - kind: group
      when: "!immuneTo(suffocation) && !immuneTo(gas)"
      effects:
        - { count: checks, start: 0 }
        - { count: chokes, start: 0 }
        - trigger: round
          effects:
            - roll: check
              trait: con
              dc: 10 + checks
              success: [{ count: chokes, add: 0 - chokes }]
              failure:
                - { condition: stunned, rounds: 1 }
                - { count: chokes, add: 1 }
                - { damage: 1d6, when: chokes >= 2, damageType: suffocation, dr: ignored }
            - { count: checks, add: 1 }
