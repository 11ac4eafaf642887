name: Mental Feedback
like: telepathyPower
icon: [brain-freeze, "#7a2f74"]
system:
  description: <p>You whip your own thoughts into a storm. A telepath who reaches into it and loses a contest of Will is hurt, and may be left reeling. Concentrating keeps the storm going.</p>
  energy: level
  duration: "held ? 0 : level"
  reach: self
  dc: "reel ? 16 : jam ? 14 : byLevel(14, 16, 14, 16)"
  choices:
    - { id: keeping, name: Duration, style: many, options: [{ id: held, name: Extend it by concentrating }] }
    - id: variant
      name: Aftermath
      requires: evolutions && level >= levelIn(mentalFeedback)
      options:
        - { id: plain, name: The usual, value: "0" }
        - { id: reel, name: Lasting Daze, value: "1", requires: lastingDaze }
        - { id: jam, name: Lockout, value: "1", requires: lockout }
  effects:
    - { kind: patch, when: held, concentration: "1", linger: level }
    - kind: trigger
      on: targeted
      provided: telepathic
      effects:
        - like: willContest
          to: other
          name: Mental Feedback
          userBonus: ranks + cha
          failure:
            - kind: damage
              amount: byLevel(1d6, 1d6, 1d6, 2d6)
              harm: nonlethal
              damageType: mental
              dr: ignored
              headline: true
            - like: fortitudeSave
              failure:
                - kind: condition
                  when: reel || !jam && level < 4
                  condition: dazed
                  rounds: "reel || level == 3 ? 1d4 : 1"
                - { kind: condition, when: "!variant && level >= 4", condition: stunned, rounds: "1" }
                - { kind: negate, when: jam, what: power, rounds: "3" }
  evolutions:
    - id: lastingDaze
      text: You may leave the intruder Dazed for several rounds instead of Stunned for one.
    - id: lockout
      text: You may instead deny the intruder, for a few rounds, the power that they used on you.
      requires: lastingDaze
      requisite: Lasting Daze
