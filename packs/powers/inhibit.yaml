name: Inhibit
like: alterationPower
icon: handcuffs
system:
  description: <p>You clamp down on the one power or ability that you chose on learning this. A target who fails to resist must beat your check with a Will save to use it. The hold lasts while you concentrate, and a little longer.</p>
  narration: For a use of the ability with no check, the target takes the Strain action.
  aggressive: true
  energy: 2 * level
  upkeep: 2 * level
  concentration: true
  linger: 1d4
  attack: touch
  attackBonus: -floor(distance / 10)
  save: will
  choices: { inhibited: { name: Inhibits, when: learn, style: trait, picked: str } }
  blocks:
    strain: [{ like: willSave, dc: check, failure: [{ negate: attack }] }]
  effects:
    - { like: checkOnly, to: user, name: Inhibit, bonus: level + floor(ranks / 2) }
    - { trigger: [power, checking], provided: using($inhibited), effects: [{ block: strain }] }
    - { trigger: action, name: Strain, effects: [{ block: strain }] }
