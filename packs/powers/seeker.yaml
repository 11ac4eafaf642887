name: Seeker
like: attackPower
icon: [spark-spirit, "#b0441a"]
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
    - id: inherited
      name: Evolutions shared with Point
      when: learn
      style: many
      requires: ranks >= 10
      options: [{ id: ghost, name: Ghost Point }, { id: proximity, name: Proximity Point }]
    - id: duty
      requires: watchdog || proximity
      options:
        - { id: hunting, name: Hunt }
        - { id: guarding, name: Stand guard, requires: watchdog }
        - { id: lurking, name: Lie in wait, requires: proximity }
    - { id: payload, name: Power carried, style: power, requires: empower }
  effects:
    - { kind: patch, when: posted, shape: circle, size: "guarding ? 30 : 10", affects: others }
    - { kind: patch, when: lurking, affects: enemies, duration: 1d4 + 4 * level }
    - { kind: count, to: user, when: lurking, name: armed, start: "1", most: "1" }
    - kind: summon
      to: user
      name: Seeker
      points: 10 + 5 * level
      defense: "18"
      speed: pace
      sizeStep: "-2"
      effects:
        - { kind: modifier, stat: notice, amount: "enhanced ? 6 : 2" }
        - { kind: modifier, when: enhanced, stat: search, amount: "6" }
        - { kind: grant, when: scouter, what: relay }
        - kind: count
          when: (empower) && (20 + 4 * level) >= 1
          name: stored
          start: 20 + 4 * level
          most: 20 + 4 * level
        - like: standardAction
          name: Strike
          provided: ready
          range: 35 + 5 * floor(level / 2)
          effects:
            - { kind: move, to: bearer, how: chase, feet: pace }
            - like: meleeAttack
              bonus: 6 + 2 * enhanced
              success: [{ kind: damage, amount: "byLevel(1d4, 2d4, 3d4, 3d6)", headline: true }]
        - like: standardAction
          when: empower
          name: Deliver power
          provided: stored > 0 && ready
          range: 35 + 5 * floor(level / 2)
          effects:
            - { kind: move, to: bearer, how: chase, feet: pace }
            - like: meleeAttack
              bonus: 6 + 2 * enhanced
              success:
                - { kind: invoke, power: $payload, level: level - 1, pays: false }
                - { kind: count, to: bearer, name: stored, add: "-min(stored, invokedCost)" }
        - like: standardAction
          when: blast
          name: Blast
          provided: ready
          effects: [{ kind: block, name: detonate }, { kind: grant, name: Recharging, rounds: 1d3 }]
        - { kind: control, when: guarding, course: defend }
        - { kind: trigger, when: guarding, on: targeted, effects: [{ kind: control, course: any }] }
        - { like: freeAction, when: guarding, name: Hunt, effects: [{ kind: control, course: any }] }
        - { like: moveAction, when: ghost, name: Phase, effects: [{ kind: block, name: phase }] }
    - like: randomRoll
      to: user
      when: running + 1 > max(1, cha)
      name: Control
      dice: 1d100
      success: [{ kind: control, when: "result <= 10 * (running + 1 - max(1, cha))", control: wild }]
    - { like: fullAction, to: user, name: Restore the link, effects: [{ kind: control, control: recall }] }
    - kind: trigger
      to: user
      when: guarding
      on: targeted
      effects: [{ kind: control, course: any, constructs: true }]
    - { like: renewal, to: user, energy: 4 * level }
    - { like: endsWhen, to: user, on: afflicted, provided: dazing >= 4 || impairment >= 4 }
    - kind: trigger
      to: user
      on: afflicted
      provided: dazing == 3
      effects:
        - like: randomRoll
          name: Seeker's instinct
          dice: 1d100
          success:
            - kind: control
              when: result <= 50
              course: approach
              constructs: true
              moves: true
              rounds: "1"
            - kind: tell
              when: result <= 50
              text: The seeker keeps everyone off its maker until told to stop.
    - kind: zone
      when: posted
      effects:
        - kind: tell
          when: (guarding) && entering
          text: The seeker wakes and warns its maker of an intruder.
        - kind: roll
          when: (lurking && armed) && entering
          type: attack
          bonus: 6 + 2 * enhanced
          success: [{ kind: damage, amount: "byLevel(1d4, 2d4, 3d4, 3d6)" }]
        - { kind: count, when: (lurking && armed) && entering, to: bearer, name: armed, add: "-1" }
  evolutions:
    - id: empower
      text: The seeker carries another of your powers at a lower level, and delivers it again and again from its own store of energy.
    - id: blast
      text: The seeker can let off a dazing explosion around itself, and then needs a moment before it attacks again.
    - id: enhanced
      name: Enhanced Seeker
      text: The seeker is sharper of eye, aim and wit.
      narration: The seeker has Intelligence 8, and can follow involved orders.
    - id: watchdog
      text: The seeker can sleep at a post, and warns you when anything comes near. It fights only once it or you have been attacked.
    - { id: scouter, text: You see and hear through the seeker. }
