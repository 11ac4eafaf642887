name: Animation
like: alterationPower
icon: rock-golem
templates:
  strike: { like: standardAction, name: Strike, range: 5, provided: "!sleeping" }
system:
  description: <p>You wake loose matter as a dim-witted creature with a token of its own, which serves until it is destroyed or you make another. It runs wild if you fail a Will save, until you master it. You can also try to wrest one from another animator.</p>
  narration: An animation understands only simple orders.
  minutes: "!seizes"
  action: standard
  energy: 4 * level * !seizes
  reach: touch
  shape: spot
  values:
    grade: level - spared
  choices:
    task:
      name: Use
      options:
        fresh: Animate
        wrecked: Animate the remains of an earlier one
        seizes: Seize one whose maker's level is no higher
    # An option's value is the levels that the strongest creature gives up.
    spared:
      name: Creatures
      requires: multiple && !seizes
      options:
        single: { name: One, value: 0 }
        threeOne: { name: "One of level III, the rest of level I", value: level - 3, requires: level >= 4 }
        twoTwo: { name: Two of level II, value: level - 2, requires: level >= 4 }
        twoOnes: { name: "One of level II, the rest of level I", value: level - 2, requires: level >= 3 }
        allOnes: { name: All of level I, value: level - 1, requires: level >= 2 }
    manner:
      style: many
      requires: (delayed || swarming) && !seizes
      options:
        dormant: { name: Lies in wait, requires: delayed }
        swarm: { name: A swarm, requires: swarming }
    gift: { name: Bestowed power, style: power, requires: empower && !seizes }
  blocks:
    nature:
      - { grant: immunity, name: [critical, telepathy] }
      - { modifier: hitCap, when: swarm, amount: 4 }
      - { count: sleeping, when: dormant, start: 1, most: 1 }
      - trigger: action
        when: dormant
        name: Awaken
        provided: sleeping
        effects: [{ count: sleeping, add: -1 }]
      - like: standardAction
        when: gift
        name: Use bestowed power
        range: 1000
        provided: "!sleeping"
        effects: [{ invoke: $gift, level: 1, ranks: 1 }]
  effects:
    - { kind: patch, when: seizes, shape: none, reach: ranged }
    - { control: seize, when: seizes }
    - summon: Animation
      when: "!seizes"
      count: 1 + twoTwo
      points: (10 - 5 * wrecked) * grade
      defense: 13 - grade
      speed: 15 + 5 * grade
      str: 8 + 2 * grade
      sizeStep: grade - 3
      effects:
        - like: strike
          effects:
            # Strength and size always come to +2 between them.
            - like: meleeAttack
              bonus: ranks + 2
              success:
                - damage: "(!spared ? byLevel(1d4, 1d6, 1d8, 1d10) : threeOne ? 1d8 : allOnes ? 1d4 : 1d6) + grade - 1"
                  damageType: bludgeoning
                  headline: true
        - { block: nature }
    - summon: Lesser animation
      when: spared > 2 * twoTwo
      place: beside
      count: spared - 2 * twoTwo
      points: 10 - 5 * wrecked
      defense: 12
      speed: 20
      sizeStep: -2
      effects:
        - like: strike
          effects:
            - { like: meleeAttack, bonus: ranks + 2, success: [{ damage: 1d4, damageType: bludgeoning }] }
        - { block: nature }
    - like: willSave
      when: "!seizes"
      dc: 12 + level
      failure:
        - { control: wild }
        - { count: unruly, start: 1, most: 1 }
        - trigger: action
          name: Master the animation
          provided: unruly
          every: 1
          effects:
            - roll: check
              name: Control
              bonus: level + ranks + cha
              dc: 12 + level
              success:
                - { count: unruly, add: -1 }
                - { control: tame }
  evolutions:
    multiple: { name: Multiple Animations, text: One use can share its levels among several creatures. }
    empower:
      name: Empower Animations
      text: Your creatures can use another of your powers at its lowest level, on your energy.
      narration: The GM holds a bestowed power to its own range.
    delayed:
      name: Delayed Animation
      text: A creature can lie still until something that you name happens.
      narration: The GM says when a waiting animation awakens.
    swarming:
      name: Animate Swarm
      text: You can raise a horde of little bodies that fight as one. Only an area attack destroys more than one at a time.
      narration: An alteration power needs an area to affect a swarm.
