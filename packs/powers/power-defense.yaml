name: Power Defense
like: defensePower
icon: static-guard
templates:
  raise: { invoke: Power Defense, level: level }
system:
  description: <p>Each drain on your abilities or powers is cut down, and you pay Health for every point stopped.</p><p>On standby it is free but hampers your skills. It then rises in time if you beat the draining attack's roll, and afterwards if you do not.</p>
  crossClass: true
  energy: raised
  upkeep: raised
  reach: self
  choices: { mode: { options: { raised, standby } } }
  effects:
    - { pool: power, when: raised, points: 5 * level }
    - { modifier: skills, when: standby, amount: -2 }
    - trigger: attacked
      when: standby
      provided: draining
      effects:
        - roll: check
          name: Power Defense
          bonus: ranks
          dc: incoming + 1
          success: [ends, raise]
          failure:
            - ends
            - { like: endsWhen, on: targeted, rounds: 1 }
            - { trigger: expiry, rounds: 1, effects: [raise] }
    - { trigger: action, when: standby, name: Raise Power Defense, effects: [ends, raise] }
    - { like: endsWhen, when: standby, on: power, provided: using(powerDefense) }
