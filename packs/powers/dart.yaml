name: Dart
like: attackPower
icon: dart
system:
  description: <p>A light, guided shot that carries far and curls past cover. It does little harm, but bears an effect that you pick on learning it. Sleep and incapacitating darts leave no wound and must get through DR, and changing from one to the other takes a move action.</p>
  action: standard
  quicker: quick
  energy: level
  range: 100 * level
  increment: 60 + 5 * level
  targets: 1 + extra
  attack: normal
  freeIncrements: 2
  ignoresCover: 2
  dc: 8 + ranks + level + level * potent
  values:
    dose: 0.75 + 0.25 * max(1, result)
    sting: (level)d(4 + 2 * heavy)
    drugged: numbs || sedates
    volley: extra >= targets
  choices:
    payload: { like: payloadKnown }
    spare:
      name: Alternate effect
      when: learn
      requires: alternate
      picked: spareDefense
      options:
        spareContinuing: { name: Continuing damage, value: 1 }
        spareDefense: { name: Lower Defense, value: 2 }
        spareDr: { name: Lower DR, value: 3 }
        spareAbility: { name: Ability damage, value: 4 }
        spareDrug: { name: Sleep or incapacitate, value: 5 }
    sapped: { like: payloadAbility, requires: knowsAbility || spareAbility }
    loaded:
      name: Carries
      options:
        festers: { name: Continuing damage, requires: knowsContinuing || spareContinuing }
        exposes: { name: Lower Defense, requires: knowsDefense || spareDefense }
        corrodes: { name: Lower DR, requires: knowsDr || spareDr }
        saps: { name: Ability damage, requires: knowsAbility || spareAbility }
        numbs: { name: Incapacitate, requires: knowsDrug || spareDrug }
        sedates: { name: Sleep, requires: knowsDrug || spareDrug }
    extra: { name: Extra darts, style: number, total: rapid, picked: rapid, requires: rapid }
  effects:
    - { damage: sting, when: extra < targets && !drugged }
    - { damage: sting, when: extra < targets && drugged, harm: probing }
    # With more darts than targets, each dart rolls here, and `result` counts those that take effect.
    - { kind: patch, when: volley, attack: none }
    - like: rangedAttack
      when: volley
      times: floor((1 + extra + targets - nth) / targets)
      increment: 60 + 5 * level
      freeIncrements: 2
      ignoresCover: 2
      success:
        - { damage: sting, when: "!drugged", headline: true }
        - { damage: sting, when: drugged, harm: probing, headline: true }
        - { roll: random, when: breached || !drugged, name: Darts on target, dice: result + 1 }
    - like: payloadSave
      when: "volley ? result : breached || !drugged"
      dc: dc + level * max(0, result - 1)
  evolutions:
    heavy: { name: Increased Damage, text: The dart rolls larger dice. }
    potent: { name: Increased Effectiveness, text: Its secondary effect is harder to resist. }
    rapid:
      name: Increased Rate of Fire
      most: 10
      text: Each purchase adds a dart, shared out among your targets. A target saves only once, but every further dart in it makes the save harder and the effect longer.
    alternate:
      name: Multiple Secondary Effects
      text: You learn another secondary effect, and pick between them as you fire.
    quick: { name: Decreased Attack Time, text: Firing takes only a move action. }
    suppressed:
      text: The dart is hard to see or hear, and harder to trace back to you.
      effects: [{ kind: patch, subtlety: 16 }]
