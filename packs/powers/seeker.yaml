name: Seeker
like: attackPower
icon: spark-spirit
system:
  description: <p>You call up a tiny flying construct, with a token that you control. It chases and strikes on its own, lasts for as long as you pay to renew it, and vanishes if you are knocked out. Keep more than your Charisma can manage and they may turn on everyone. Machine Control of the same special effect can take one over, until you spend a full round to win it back.</p>
  narration: The seeker follows simple orders, and returns to you when it loses sight of its target. The GM plays one that shields you while you are stunned.
  energy: 4 * level
  duration: 10 * level
  several: true
  range: 100 + 10 * level
  shape: spot
  values:
    canTouch: "!userHas(incorporeal) || has(incorporeal)"
    pace: 30 + 5 * floor(level / 2)
    posted: guarding || lurking
    ready: "!userHas(recharging) && canTouch"
  choices:
    inherited:
      name: Evolutions shared with Point
      when: learn
      style: many
      requires: ranks >= 10
      options: { ghost: Ghost Point, proximity: Proximity Point }
    duty:
      requires: watchdog || proximity
      options:
        hunting: Hunt
        guarding: { name: Stand guard, requires: watchdog }
        lurking: { name: Lie in wait, requires: proximity }
    payload: { name: Power carried, style: power, requires: empower }
  effects:
    - { kind: patch, when: posted, shape: circle, size: "guarding ? 30 : 10", affects: others }
    - { kind: patch, when: lurking, affects: enemies, duration: 1d4 + 4 * level }
    - { count: armed, to: user, when: lurking, start: 1, most: 1 }
    - summon: Seeker
      to: user
      points: 10 + 5 * level
      defense: 18
      speed: pace
      sizeStep: -2
      effects:
        - { modifier: notice, amount: "enhanced ? 6 : 2" }
        - { modifier: search, when: enhanced, amount: 6 }
        - { grant: relay, when: scouter }
        - { count: stored, when: empower, start: 20 + 4 * level, most: 20 + 4 * level }
        - like: standardAction
          name: Strike
          provided: ready
          range: 35 + 5 * floor(level / 2)
          effects:
            - { move: chase, to: bearer, feet: pace }
            - like: meleeAttack
              bonus: 6 + 2 * enhanced
              success: [{ damage: "byLevel(1d4, 2d4, 3d4, 3d6)", headline: true }]
        - like: standardAction
          when: empower
          name: Deliver power
          provided: stored > 0 && ready
          range: 35 + 5 * floor(level / 2)
          effects:
            - { move: chase, to: bearer, feet: pace }
            - like: meleeAttack
              bonus: 6 + 2 * enhanced
              success:
                - { invoke: $payload, level: level - 1, pays: false }
                - { count: stored, to: bearer, add: "-min(stored, invokedCost)" }
        - like: standardAction
          when: blast
          name: Blast
          provided: ready
          effects: [{ block: detonate }, { kind: grant, name: Recharging, rounds: 1d3 }]
        - { kind: control, when: guarding, course: defend }
        - { trigger: targeted, when: guarding, effects: [{ kind: control, course: any }] }
        - { trigger: action, when: guarding, name: Hunt, effects: [{ kind: control, course: any }] }
        - { like: moveAction, when: ghost, name: Phase, effects: [{ block: phase }] }
    - roll: random
      to: user
      when: running + 1 > max(1, cha)
      name: Control
      dice: 1d100
      success: [{ control: wild, when: "result <= 10 * (running + 1 - max(1, cha))" }]
    - { like: fullAction, to: user, name: Restore the link, effects: [{ control: recall }] }
    - trigger: targeted
      to: user
      when: guarding
      effects: [{ kind: control, course: any, constructs: true }]
    - { like: renewal, to: user, energy: 4 * level }
    - { like: endsWhen, to: user, on: afflicted, provided: dazing >= 4 || impairment >= 4 }
    - trigger: afflicted
      to: user
      provided: dazing == 3
      effects:
        - roll: random
          name: Seeker's instinct
          dice: 1d100
          success:
            - kind: control
              when: result <= 50
              course: approach
              constructs: true
              moves: true
              rounds: 1
            - { tell: The seeker keeps everyone off its maker until told to stop., when: result <= 50 }
    - kind: zone
      when: posted
      effects:
        - { tell: The seeker wakes and warns its maker of an intruder., when: guarding && entering }
        - roll: attack
          when: lurking && armed && entering
          bonus: 6 + 2 * enhanced
          success: [{ damage: "byLevel(1d4, 2d4, 3d4, 3d6)" }]
        - { count: armed, when: lurking && armed && entering, to: bearer, add: -1 }
  evolutions:
    empower: The seeker carries another of your powers at a lower level, and delivers it again and again from its own store of energy.
    blast: The seeker can let off a dazing explosion around itself, and then needs a moment before it attacks again.
    enhanced:
      name: Enhanced Seeker
      text: The seeker is sharper of eye, aim and wit.
      narration: The seeker has Intelligence 8, and can follow involved orders.
    watchdog: The seeker can sleep at a post, and warns you when anything comes near. It fights only once it or you have been attacked.
    scouter: You see and hear through the seeker.
