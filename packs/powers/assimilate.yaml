name: Assimilate
like: alterationPower
icon: [mechanical-arm, "#2c7a4b"]
system:
  description: <p>You absorb a device, which then works as part of your body, runs on your energy and cannot be taken from you short of cutting it out. It counts as a graft, and each one past what your Constitution can bear weakens you. Guns still need ammunition, and a device that is taken out needs repair.</p>
  energy: 4 * level * absorbs
  reach: self
  choices:
    - id: step
      name: Use
      options:
        - { id: absorbs, name: Absorb a device }
        - { id: sheds, name: Remove a device }
  effects:
    - { kind: gear, when: absorbs, op: graft, sizeStep: "byLevel(-4, -2, -1, 0)", required: true }
    - { kind: gear, when: sheds, op: ungraft, required: true }
    - like: freeAction
      passive: true
      name: Charge a weapon
      energy: "2"
      effects: [{ kind: gear, op: charge, types: "charge, grafted", required: true }]
    - kind: tell
      when: absorbs && !hidden
      text: The device is plain to see. Notice at DC 14, or Knowledge (technology) at DC 10, tells what it does.
  evolutions:
    - id: roomy
      name: Increase Maximum Implants
      text: Each purchase lets you bear another device without harm.
      most: "20"
      effects: [{ kind: modifier, passive: true, stat: implants, amount: roomy }]
    - id: hidden
      text: A device stays out of sight until it does something that shows.
      effects:
        - like: check
          when: absorbs
          name: Sleight of Hand
          bonus: ranksIn(sleightOfHand) + dex
          dc: "0"
          success: [{ kind: grant, what: secret, name: An assimilated device, amount: check }]
