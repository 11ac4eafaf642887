name: Assimilate
like: alterationPower
icon: [mechanical-arm, "#2c7a4b"]
system:
  description: <p>You absorb a device, which then works as part of your body, runs on your energy and cannot be taken from you short of cutting it out. The power counts your devices, and each one past what your Constitution can bear weakens you.</p>
  narration: The GM decides what a device does for you. Guns still need ammunition, and a device that is taken out needs repair.
  energy: 4 * level * absorbs
  reach: self
  values:
    borne: counted + step
    bearable: max(1, 1 + con) + roomy
  choices:
    - id: step
      name: Use
      options:
        - { id: absorbs, name: Absorb a device, value: "1" }
        - { id: sheds, name: Remove a device, value: "-1" }
    - id: bulk
      name: Size
      requires: absorbs
      options:
        - { id: fine }
        - { id: tiny, name: Diminutive or Tiny, requires: level >= 2 }
        - { id: small, requires: level >= 3 }
        - { id: medium, requires: level >= 4 }
  effects:
    # One mark counts every device. Each use replaces it with one for the new count.
    - { kind: negate, what: own }
    - { kind: count, when: borne > 0, name: devices, start: borne, most: "max(borne, bearable)" }
    - { kind: grant, when: borne > 0, name: Assimilated devices }
    - { kind: modifier, when: borne > 0, stat: checks, amount: "min(0, bearable - borne)" }
    - kind: trigger
      when: borne > 0
      on: action
      name: Charge a weapon
      energy: "2"
      effects: [{ kind: tell, text: An assimilated energy weapon gains 1 charge. }]
    - { kind: tell, text: "Devices: {max(0, borne)}. You can bear {bearable} without harm." }
    - kind: tell
      when: absorbs && !hidden
      text: The device is plain to see. Notice at DC 14, or Knowledge (technology) at DC 10, tells what it does.
  evolutions:
    - id: roomy
      name: Increase Maximum Implants
      text: Each purchase lets you bear another device without harm.
      most: "20"
    - id: hidden
      text: A device stays out of sight until it does something that shows.
      effects:
        - kind: roll
          when: absorbs
          type: check
          name: Sleight of Hand
          bonus: ranksIn(sleightOfHand) + dex
          dc: "0"
          success: [{ kind: tell, text: "Spotting the device takes a Notice check against DC {check}." }]
