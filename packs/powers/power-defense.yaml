name: Power Defense
like: defensePower
icon: [static-guard, "#1f6a8c"]
system:
  description: <p>Each drain on your abilities or powers is cut down, and you pay Health for every point stopped.</p><p>On standby it is free but hampers your skills. It then rises in time if you beat the draining attack's roll, and afterwards if you do not.</p>
  crossClass: true
  energy: raised
  upkeep: raised
  reach: self
  choices: [{ id: mode, options: [{ id: raised }, { id: standby }] }]
  effects:
    - { kind: pool, when: raised, layer: power, points: 5 * level }
    - { kind: modifier, when: standby, stat: skills, amount: "-2" }
    - kind: trigger
      when: standby
      on: attacked
      provided: draining
      effects:
        - like: check
          name: Power Defense
          bonus: ranks
          dc: incoming + 1
          success: [{ like: ends }, { kind: invoke, power: Power Defense, level: level }]
          failure:
            - { like: ends }
            - { like: endsWhen, on: targeted, rounds: "1" }
            - { like: onExpiry, rounds: "1", effects: [{ kind: invoke, power: Power Defense, level: level }] }
    - like: freeAction
      when: standby
      name: Raise Power Defense
      effects: [{ like: ends }, { kind: invoke, power: Power Defense, level: level }]
    - { like: endsWhen, when: standby, on: power, provided: using(powerDefense) }
