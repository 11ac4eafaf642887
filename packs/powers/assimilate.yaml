name: Assimilate
like: alterationPower
icon: mechanical-arm
system:
  description: <p>You absorb a device, which then works as part of your body, runs on your energy and cannot be taken from you short of cutting it out. It counts as a graft, and each one past what your Constitution can bear weakens you. Guns still need ammunition, and a device that is taken out needs repair.</p>
  energy: 4 * level * absorbs
  reach: self
  choices:
    step: { name: Use, options: { absorbs: Absorb a device, sheds: Remove a device } }
  effects:
    - { gear: graft, when: absorbs, sizeStep: "byLevel(-4, -2, -1, 0)", required: true }
    - { gear: ungraft, when: sheds, required: true }
    - trigger: action
      passive: true
      name: Charge a weapon
      energy: 2
      effects: [{ gear: charge, types: "charge, grafted", required: true }]
    - tell: The device is plain to see. Notice at DC 14, or Knowledge (technology) at DC 10, tells what it does.
      when: absorbs && !hidden
  evolutions:
    roomy:
      name: Increase Maximum Implants
      text: Each purchase lets you bear another device without harm.
      most: 20
      effects: [{ modifier: implants, passive: true, amount: roomy }]
    hidden:
      text: A device stays out of sight until it does something that shows.
      effects:
        - like: checkOnly
          when: absorbs
          name: Sleight of Hand
          bonus: ranksIn(sleightOfHand) + dex
          success: [{ grant: secret, name: An assimilated device, amount: check }]
