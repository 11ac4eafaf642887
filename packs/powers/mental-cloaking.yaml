name: Mental Cloaking
like: telepathyPower
icon: [hidden, "#7a2f74"]
templates:
  seeThrough:
    kind: roll
    type: opposed
    trait: senseMotive
    userTrait: bluff
    success: [{ kind: tell, text: The disguise is seen through. }]
system:
  description: <p>You quiet your mind so that a telepath who cannot see you must find it before touching it. The effort distracts you a little. The cloak drops when you use telepathy, or when a telepath who sees you strikes.</p>
  narration: No telepathic speech reaches you or leaves you. The GM ends the cloak if a hostile telepath spots you.
  energy: "1"
  upkeep: "1"
  reach: self
  effects:
    - { kind: modifier, stat: skills, amount: "-2" }
    - { kind: modifier, stat: attack, amount: "-2" }
    - { like: endsWhen, on: power, provided: telepathic }
    - kind: trigger
      on: targeted
      provided: telepathic && !area
      effects:
        - { like: ends, when: "!unseen" }
        - like: masteryContest
          when: unseen
          name: Mental Cloaking
          by: user
          bonus: ranks + cha
          success: [{ kind: negate, what: attack }]
    - { kind: grant, what: veil, name: minds, amount: ranks + cha }
  evolutions:
    - id: animalMask
      text: You can pass your mind off as an animal's.
      effects:
        - like: freeAction
          name: Pass for an animal
          range: "1000"
          effects: [{ like: seeThrough, failure: [{ kind: tell, text: The mind seems to be an animal's. }] }]
    - id: borrowedMind
      name: Borrowed Signature
      text: You can pass your mind off as one that you have been in contact with.
      effects:
        - like: freeAction
          name: Pass for someone else
          range: "1000"
          effects:
            - { like: seeThrough, failure: [{ kind: tell, text: The mind seems to be the one imitated. }] }
