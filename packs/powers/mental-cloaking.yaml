name: Mental Cloaking
like: telepathyPower
icon: hidden
templates:
  seeThrough:
    roll: opposed
    trait: senseMotive
    userTrait: bluff
    success: [{ tell: The disguise is seen through. }]
system:
  description: <p>You quiet your mind so that a telepath who cannot see you must find it before touching it. The effort distracts you a little. The cloak drops when you use telepathy, or when a telepath who sees you strikes.</p>
  narration: No telepathic speech reaches you or leaves you. The GM ends the cloak if a hostile telepath spots you.
  energy: 1
  upkeep: 1
  reach: self
  effects:
    - { modifier: [skills, attack], amount: -2 }
    - { like: endsWhen, on: power, provided: telepathic }
    - trigger: targeted
      provided: telepathic && !area
      effects:
        - { like: ends, when: "!unseen" }
        - like: masteryContest
          when: unseen
          name: Mental Cloaking
          by: user
          bonus: ranks + cha
          success: [{ negate: attack }]
    - { grant: veil, name: minds, amount: ranks + cha }
  evolutions:
    animalMask:
      text: You can pass your mind off as an animal's.
      effects:
        - trigger: action
          name: Pass for an animal
          range: 1000
          effects: [{ like: seeThrough, failure: [{ tell: The mind seems to be an animal's. }] }]
    borrowedMind:
      name: Borrowed Signature
      text: You can pass your mind off as one that you have been in contact with.
      effects:
        - trigger: action
          name: Pass for someone else
          range: 1000
          effects: [{ like: seeThrough, failure: [{ tell: The mind seems to be the one imitated. }] }]
