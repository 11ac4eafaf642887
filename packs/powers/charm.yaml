name: Charm
like: telepathyPower
icon: charm
system:
  description: <p>Someone who bears you no ill will finds you easy to like, which helps you to persuade, fool, question or outplay them. Each time you lean on it they may shake it off, and it ends at once if you attack.</p>
  narration: It gives no power to command. The GM ends it if you mistreat them or their friends.
  range: 10 + 5 * level
  sentientOnly: true
  dc: "deep ? 18 : wide ? 16 : lasting ? 14 : byLevel(12, 14, 16)"
  values:
    sway: "deep ? 4 : wide || lasting ? 2 : byLevel(1, 2, 4)"
  choices:
    variant:
      name: Form
      requires: evolutions && level >= levelIn(charm)
      options:
        deep: { name: Deep Charm, requires: deepCharm }
        plain:
        wide: { name: Aura, requires: aura }
        lasting: { name: Lingering Charm, requires: lingering }
  effects:
    - kind: group
      when: targetAttitude >= 0
      effects:
        - { modifier: [diplomacy, gatherInformation, gamble, bluff], to: user, versus: target, amount: sway }
    # To its user, a charm that has not taken looks like one that has.
    - kind: group
      when: targetAttitude < 0
      effects:
        - { tell: They bear too much ill will to be charmed., secret: true }
        - modifier: [diplomacy, gatherInformation, gamble, bluff]
          to: user
          versus: target
          amount: sway
          bonusType: apparent
    - kind: group
      effects:
        - trigger: swayed
          to: user
          provided: "!lasting || rounds >= 300"
          effects: [{ like: willSave, success: [ends] }]
        - { like: endsWhen, to: user, on: attacking }
  evolutions:
    deepCharm: The charm is harder to shake off.
    aura:
      text: A milder charm falls on everyone close to you.
      effects: [{ like: nearby, when: wide, reach: self, affects: others }]
    lingering:
      name: Lingering Charm
      text: A milder charm that cannot be shaken off for the first half hour.
