name: Illusion
like: alterationPower
icon: [magic-swirl, "#2c7a4b"]
templates:
  fools: { kind: grant, what: veil }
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
    - id: senses
      style: many
      total: 1 + level + moreSenses
      picked: sight, sound
      options:
        - { id: sight, value: "1" }
        - { id: sound, value: "1" }
        - { id: substance, value: "1" }
        - { id: mass, name: Mass (needs substance), value: "1" }
        - { id: movement, value: "1" }
        - { id: texture, name: Touch, value: "1" }
        - { id: taste, value: "1" }
        - { id: smell, value: "1" }
        - { id: oddSight, name: An unusual kind of sight, value: "1" }
        - { id: oddSound, name: An unusual range of hearing, value: "1" }
    - id: bulk
      name: Size
      picked: small
      options:
        - { id: fine, value: "-4" }
        - { id: diminutive, value: "-3" }
        - { id: tiny, value: "-2" }
        - { id: small, value: "-1" }
        - { id: medium, value: "0" }
        - { id: large, value: "1" }
        - { id: huge, value: "2" }
        - { id: gargantuan, value: "3" }
    - { id: extras, name: Extra objects, style: number, picked: "0", total: "19" }
    - id: intricacy
      name: Complexity
      picked: average
      options:
        - { id: simple, value: "2" }
        - { id: average, value: "0" }
        - { id: difficult, value: "-2" }
        - { id: extreme, name: Extremely complex, value: "-4" }
        - { id: hopeless, name: Nearly impossible, value: "-10" }
    - id: manner
      style: many
      options: [{ id: casual }, { id: scripted, name: Follows a script, requires: programmed }]
    - id: feat
      name: Illusory Combatant feat
      when: learn
      requires: "!hasFeat(illusoryCombatant)"
      options: [{ id: untrained, name: Not taken }, { id: combatant, name: Taken }]
    - id: arms
      name: Fights with
      options:
        - { id: fists, name: Its body, value: "0" }
        - { id: knife, name: A light weapon (1d4), value: "4" }
        - { id: sword, name: A one-handed weapon (1d8), value: "8" }
        - { id: polearm, name: A two-handed weapon (1d12), value: "12" }
  blocks:
    blow:
      - like: meleeAttack
        bonus: "(arms ? min(ranks + int, ranksIn(weaponsTraining)) : ranks + int) - 4 * !(combatant || hasFeat(illusoryCombatant))"
        success:
          - { kind: damage, when: "!arms", amount: 1d6, damageType: bludgeoning, headline: true }
          - { kind: damage, when: arms, amount: "1d(max(1, arms))", damageType: slashing }
  effects:
    - { kind: tell, when: casual, text: Anyone can tell that it is not real. }
    # Each step of size above Small is -2, and Increase Size cancels steps but gives no bonus.
    - like: check
      when: "!casual"
      name: Illusion
      bonus: ranks + level + cha + intricacy - 2 * max(bulkInAll - larger, min(0, bulkInAll))
      dc: "0"
    - kind: tell
      when: "!casual"
      secret: true
      text: It covers {senses} of a possible {1 + level + moreSenses} senses. Notice against DC {check} sees through it.
    - { kind: tell, when: substance && !casual, text: "It breaks under more than {10 + 5 * level} lb." }
    - kind: tell
      when: substance && !sight && !casual
      text: It shows as a faint mist, which takes Notice at DC 12 to see past 30 feet or in poor light.
    - kind: summon
      name: Illusion
      count: 1 + extras
      points: "substance && !casual ? 4 * level : 1"
      defense: 10 + int * movement + 8 * fine + 4 * diminutive + 2 * tiny + small - large - 2 * huge - 4 * gargantuan
      speed: (20 + ranks) * movement
      str: "substance && movement ? chaScore : 1"
      dex: "movement ? intScore : 10"
      sizeStep: bulk
      effects:
        - { kind: grant, when: "!substance || casual", what: incorporeal }
        - { kind: grant, what: immunity, name: critical }
        - { kind: grant, what: immunity, name: telepathy }
        - { kind: grant, what: immunity, name: stunned }
        - like: standardAction
          when: solid && !scripted
          name: Strike
          directed: true
          range: "5"
          effects: [{ kind: block, name: blow }]
        - like: standardAction
          when: solid && scripted
          name: Strike
          range: "5"
          effects: [{ kind: block, name: blow }]
        - { kind: grant, what: secret, name: An illusion, amount: "casual ? -100 : check" }
        - { kind: condition, when: "!sight && !substance", condition: invisible, tied: true }
        - { like: fools, name: sight }
        - { like: fools, when: oddSight, name: infrared }
        - { like: fools, when: oddSight, name: ultraviolet }
        - { like: fools, when: oddSound, name: ultrasound }
        - { like: fools, when: smell, name: scent }
        - { like: fools, when: substance, name: sonar }
        - { like: fools, when: substance, name: radar }
        - { like: fools, when: substance, name: blindsight }
    - { like: renewal, energy: cost }
  evolutions:
    - id: moreSenses
      name: Additional Sense
      text: Each purchase lets an illusion cover another sense.
      most: "5"
    - id: programmed
      name: Programmed Illusion
      text: An illusion can follow a simple script, and then fights without using your actions.
      narration: The GM plays out an illusion's script.
    - id: larger
      name: Increase Size
      text: Each purchase makes big illusions more convincing.
      most: "10"
