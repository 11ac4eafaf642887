name: Mental Feedback
like: telepathyPower
icon: brain-freeze
system:
  description: <p>You whip your own thoughts into a storm. A telepath who reaches into it and loses a contest of Will is hurt, and may be left reeling. Concentrating keeps the storm going.</p>
  energy: level
  duration: "held ? 0 : level"
  reach: self
  dc: "reel ? 16 : jam ? 14 : byLevel(14, 16, 14, 16)"
  choices:
    keeping: { name: Duration, style: many, options: { held: Extend it by concentrating } }
    variant:
      name: Aftermath
      requires: evolutions && level >= levelIn(mentalFeedback)
      options:
        plain: { name: The usual, value: 0 }
        reel: { name: Lasting Daze, value: 1, requires: lastingDaze }
        jam: { name: Lockout, value: 1, requires: lockout }
  effects:
    - { kind: patch, when: held, concentration: 1, linger: level }
    - trigger: targeted
      provided: telepathic
      effects:
        - like: willContest
          to: other
          name: Mental Feedback
          userBonus: ranks + cha
          failure:
            - damage: byLevel(1d6, 1d6, 1d6, 2d6)
              harm: nonlethal
              damageType: mental
              dr: ignored
              headline: true
            - like: fortitudeSave
              failure:
                - condition: dazed
                  when: reel || !jam && level < 4
                  rounds: "reel || level == 3 ? 1d4 : 1"
                - { condition: stunned, when: "!variant && level >= 4", rounds: 1 }
                - { negate: power, when: jam, rounds: 3 }
  evolutions:
    lastingDaze: You may leave the intruder Dazed for several rounds instead of Stunned for one.
    lockout:
      text: You may instead deny the intruder, for a few rounds, the power that they used on you.
      requires: lastingDaze
