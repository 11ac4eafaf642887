name: Illusion
like: alterationPower
icon: magic-swirl
templates:
  fools: { grant: veil }
  strike: { like: standardAction, name: Strike, range: 5, effects: [{ block: blow }] }
system:
  description: <p>You place a phantom that fools the senses that you pick, and roll once for how convincing it is. Given substance, mass and movement it can fight at your direction. A casual one is free and fools nobody.</p>
  narration: The GM decides what it shows. You must see it to direct it, at any penalty that distance gives to Notice.
  energy: 4 * level * max(1, bulk + 2 + floor((1 + extras) / 2)) * !casual
  duration: 10 * level
  several: true
  range: 100 + 20 * level
  shape: spot
  values:
    bulkInAll: bulk + 1 + floor((1 + extras) / 2)
    solid: substance && mass && movement && !casual
  choices:
    senses:
      style: many
      total: 1 + level + moreSenses
      picked: sight, sound
      options:
        sight: 1
        sound: 1
        substance: 1
        mass: { name: Mass (needs substance), value: 1 }
        movement: 1
        texture: { name: Touch, value: 1 }
        taste: 1
        smell: 1
        oddSight: { name: An unusual kind of sight, value: 1 }
        oddSound: { name: An unusual range of hearing, value: 1 }
    bulk:
      name: Size
      picked: small
      options: { fine: -4, diminutive: -3, tiny: -2, small: -1, medium: 0, large: 1, huge: 2, gargantuan: 3 }
    extras: { name: Extra objects, style: number, picked: 0, total: 19 }
    intricacy:
      name: Complexity
      picked: average
      options:
        simple: 2
        average: 0
        difficult: -2
        extreme: { name: Extremely complex, value: -4 }
        hopeless: { name: Nearly impossible, value: -10 }
    manner: { style: many, options: { casual, scripted: { name: Follows a script, requires: programmed } } }
    feat:
      name: Illusory Combatant feat
      when: learn
      requires: "!hasFeat(illusoryCombatant)"
      options: { untrained: Not taken, combatant: Taken }
    arms:
      name: Fights with
      options:
        fists: { name: Its body, value: 0 }
        knife: { name: A light weapon (1d4), value: 4 }
        sword: { name: A one-handed weapon (1d8), value: 8 }
        polearm: { name: A two-handed weapon (1d12), value: 12 }
  blocks:
    blow:
      - like: meleeAttack
        bonus: "(arms ? min(ranks + int, ranksIn(weaponsTraining)) : ranks + int) - 4 * !(combatant || hasFeat(illusoryCombatant))"
        success:
          - { damage: 1d6, when: "!arms", damageType: bludgeoning, headline: true }
          - { damage: "1d(max(1, arms))", when: arms, damageType: slashing }
  effects:
    - { tell: Anyone can tell that it is not real., when: casual }
    # Each step of size above Small is -2, and Increase Size cancels steps but gives no bonus.
    - like: checkOnly
      when: "!casual"
      name: Illusion
      bonus: ranks + level + cha + intricacy - 2 * max(bulkInAll - larger, min(0, bulkInAll))
    - tell: It covers {senses} of a possible {1 + level + moreSenses} senses. Notice against DC {check} sees through it.
      when: "!casual"
      secret: true
    - { tell: "It breaks under more than {10 + 5 * level} lb.", when: substance && !casual }
    - tell: It shows as a faint mist, which takes Notice at DC 12 to see past 30 feet or in poor light.
      when: substance && !sight && !casual
    - summon: Illusion
      count: 1 + extras
      points: "substance && !casual ? 4 * level : 1"
      defense: 10 + int * movement + 8 * fine + 4 * diminutive + 2 * tiny + small - large - 2 * huge - 4 * gargantuan
      speed: (20 + ranks) * movement
      str: "substance && movement ? chaScore : 1"
      dex: "movement ? intScore : 10"
      sizeStep: bulk
      effects:
        - { grant: incorporeal, when: "!substance || casual" }
        - { grant: immunity, name: [critical, telepathy, stunned] }
        - { like: strike, when: solid && !scripted, directed: true }
        - { like: strike, when: solid && scripted }
        - { grant: secret, name: An illusion, amount: "casual ? -100 : check" }
        - { condition: invisible, when: "!sight && !substance", tied: true }
        - { like: fools, name: sight }
        - { like: fools, when: oddSight, name: [infrared, ultraviolet] }
        - { like: fools, when: oddSound, name: ultrasound }
        - { like: fools, when: smell, name: scent }
        - { like: fools, when: substance, name: [sonar, radar, blindsight] }
    - { like: renewal, energy: cost }
  evolutions:
    moreSenses: { name: Additional Sense, text: Each purchase lets an illusion cover another sense., most: 5 }
    programmed:
      name: Programmed Illusion
      text: An illusion can follow a simple script, and then fights without using your actions.
      narration: The GM plays out an illusion's script.
    larger: { name: Increase Size, text: Each purchase makes big illusions more convincing., most: 10 }
