name: Charm
like: telepathyPower
icon: [charm, "#7a2f74"]
system:
  description: <p>Someone who bears you no ill will finds you easy to like, which helps you to persuade, fool, question or outplay them. Each time you lean on it they may shake it off, and it ends at once if you attack.</p>
  narration: It gives no power to command. The GM ends it if you mistreat them or their friends.
  range: 10 + 5 * level
  sentientOnly: true
  dc: "deep ? 18 : wide ? 16 : lasting ? 14 : byLevel(12, 14, 16)"
  values:
    sway: "deep ? 4 : wide || lasting ? 2 : byLevel(1, 2, 4)"
  choices:
    - id: variant
      name: Form
      requires: evolutions && level >= levelIn(charm)
      options:
        - { id: deep, name: Deep Charm, requires: deepCharm }
        - { id: plain }
        - { id: wide, name: Aura, requires: aura }
        - { id: lasting, name: Lingering Charm, requires: lingering }
  effects:
    - kind: group
      when: targetAttitude >= 0
      effects:
        - { kind: modifier, to: user, versus: target, stat: diplomacy, amount: sway }
        - { kind: modifier, to: user, versus: target, stat: gatherInformation, amount: sway }
        - { kind: modifier, to: user, versus: target, stat: gamble, amount: sway }
        - { kind: modifier, to: user, versus: target, stat: bluff, amount: sway }
    # To its user, a charm that has not taken looks like one that has.
    - kind: group
      when: targetAttitude < 0
      effects:
        - { kind: tell, secret: true, text: They bear too much ill will to be charmed. }
        - { kind: modifier, to: user, versus: target, stat: diplomacy, amount: sway, bonusType: apparent }
        - {
            kind: modifier,
            to: user,
            versus: target,
            stat: gatherInformation,
            amount: sway,
            bonusType: apparent,
          }
        - { kind: modifier, to: user, versus: target, stat: gamble, amount: sway, bonusType: apparent }
        - { kind: modifier, to: user, versus: target, stat: bluff, amount: sway, bonusType: apparent }
    - kind: group
      effects:
        - kind: trigger
          to: user
          on: swayed
          provided: "!lasting || rounds >= 300"
          effects: [{ kind: roll, save: will, success: [{ kind: negate, what: own }] }]
        - { kind: trigger, to: user, on: attacking, effects: [{ kind: negate, what: own }] }
  evolutions:
    - { id: deepCharm, text: The charm is harder to shake off. }
    - id: aura
      text: A milder charm falls on everyone close to you.
      effects: [{ kind: patch, when: wide, reach: self, shape: circle, size: "10", affects: others }]
    - id: lingering
      name: Lingering Charm
      text: A milder charm that cannot be shaken off for the first half hour.
