name: Dart
like: attackPower
icon: [dart, "#b0441a"]
system:
  description: <p>A light, guided shot that carries far and curls past cover. It does little harm, but bears an effect that you pick on learning it. Sleep and incapacitating darts leave no wound and must get through DR, and changing from one to the other takes a move action.</p>
  action: standard
  quicker: quick
  energy: level
  range: 100 * level
  increment: 60 + 5 * level
  targets: 1 + extra
  attack: normal
  freeIncrements: "2"
  ignoresCover: "2"
  dc: 8 + ranks + level + level * potent
  values:
    dose: 0.75 + 0.25 * max(1, result)
    sting: (level)d(4 + 2 * heavy)
    drugged: numbs || sedates
    volley: extra >= targets
  choices:
    - { like: payloadKnown }
    - id: spare
      name: Alternate effect
      when: learn
      requires: alternate
      picked: spareDefense
      options:
        - { id: spareContinuing, name: Continuing damage, value: "1" }
        - { id: spareDefense, name: Lower Defense, value: "2" }
        - { id: spareDr, name: Lower DR, value: "3" }
        - { id: spareAbility, name: Ability damage, value: "4" }
        - { id: spareDrug, name: Sleep or incapacitate, value: "5" }
    - { like: payloadAbility, requires: knowsAbility || spareAbility }
    - id: loaded
      name: Carries
      options:
        - { id: festers, name: Continuing damage, requires: knowsContinuing || spareContinuing }
        - { id: exposes, name: Lower Defense, requires: knowsDefense || spareDefense }
        - { id: corrodes, name: Lower DR, requires: knowsDr || spareDr }
        - { id: saps, name: Ability damage, requires: knowsAbility || spareAbility }
        - { id: numbs, name: Incapacitate, requires: knowsDrug || spareDrug }
        - { id: sedates, name: Sleep, requires: knowsDrug || spareDrug }
    - { id: extra, name: Extra darts, style: number, total: rapid, picked: rapid, requires: rapid }
  effects:
    - { kind: damage, when: extra < targets && !drugged, amount: sting }
    - { kind: damage, when: extra < targets && drugged, amount: sting, harm: probing }
    # With more darts than targets, each dart rolls here, and `result` counts those that take effect.
    - { kind: patch, when: volley, attack: none }
    - like: rangedAttack
      when: volley
      times: floor((1 + extra + targets - nth) / targets)
      increment: 60 + 5 * level
      freeIncrements: "2"
      ignoresCover: "2"
      success:
        - { kind: damage, when: "!drugged", amount: sting, headline: true }
        - { kind: damage, when: drugged, amount: sting, harm: probing, headline: true }
        - { like: randomRoll, when: breached || !drugged, name: Darts on target, dice: result + 1 }
    - like: payloadSave
      when: "volley ? result : breached || !drugged"
      dc: dc + level * max(0, result - 1)
  evolutions:
    - { id: heavy, name: Increased Damage, text: The dart rolls larger dice. }
    - { id: potent, name: Increased Effectiveness, text: Its secondary effect is harder to resist. }
    - id: rapid
      name: Increased Rate of Fire
      most: "10"
      text: Each purchase adds a dart, shared out among your targets. A target saves only once, but every further dart in it makes the save harder and the effect longer.
    - id: alternate
      name: Multiple Secondary Effects
      text: You learn another secondary effect, and pick between them as you fire.
    - { id: quick, name: Decreased Attack Time, text: Firing takes only a move action. }
    - id: suppressed
      text: The dart is hard to see or hear, and harder to trace back to you.
      effects: [{ kind: patch, subtlety: "16" }]
