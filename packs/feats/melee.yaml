type: feat
folder: Feats
entries:
  - name: Power Attack
    icon: [hammer-drop, "#8a3324"]
    system:
      description: <p>Take up to your base attack bonus off your melee attacks, and add as much to their damage, until your next turn.</p>
      prerequisites: strScore >= 13
      prerequisiteText: Strength 13
      effects:
        - like: option
          provided: melee && using(attack)
          most: baseAttack
          effects:
            - { modifier: attack, amount: -chosen, provided: melee, rounds: 1 }
            - { modifier: damage, amount: chosen, provided: melee, rounds: 1 }
  - name: Cleave
    icon: [axe-swing, "#8a3324"]
    system:
      description: <p>Once a round, when your melee attack fells someone, make the same attack at once on another foe beside you.</p>
      prerequisites: strScore >= 13 && hasFeat(powerAttack)
      prerequisiteText: Strength 13; Power Attack
      effects:
        - like: reaction
          when: "!hasFeat(greatCleave)"
          on: strikes
          provided: melee && dropped && using(weapon)
          every: 1
          effects:
            - { kind: strike, at: another }
  - name: Great Cleave
    icon: [sword-spin, "#8a3324"]
    system:
      description: <p>You can cleave each time that you fell someone, however often that is.</p>
      prerequisites: strScore >= 13 && hasFeat(powerAttack) && hasFeat(cleave) && baseAttack >= 4
      prerequisiteText: Strength 13; Power Attack; Cleave; base attack +4
      effects:
        - like: reaction
          on: strikes
          provided: melee && dropped && using(weapon)
          effects:
            - { kind: strike, at: another }
  - name: Improved Bull Rush
    icon: [charging-bull, "#8a3324"]
    system:
      description: <p>The one whom you bull rush gets no attack of opportunity for it.</p>
      prerequisites: strScore >= 13 && hasFeat(powerAttack)
      prerequisiteText: Strength 13; Power Attack
      effects:
        - { like: bonus, stat: unprovoking, amount: 1, provided: using(bullRush) && using(aimedAt) }
  - name: Sunder
    icon: [shattered-sword, "#8a3324"]
    system:
      description: <p>Striking at what someone holds or wears provokes no attack, and you add 4 to the roll. Your weapons deal objects twice the damage.</p>
      prerequisites: strScore >= 13 && hasFeat(powerAttack)
      prerequisiteText: Strength 13; Power Attack
      effects:
        - { like: bonus, stat: unprovoking, amount: 1, provided: using(sunder) }
        - { like: bonus, stat: attack, amount: 4, provided: using(sunder) }
        - like: bonus
          stat: damagePercent
          amount: 100
          provided: using(weapon) && (using(sunder) || construct && !sentient)
  - name: Combat Expertise
    icon: [fencer, "#8a3324"]
    system:
      description: <p>When you attack in melee, take up to 5 off your attacks, and add as much to your Defense as a dodge bonus, until your next turn. The number cannot be more than your base attack bonus.</p>
      prerequisites: intScore >= 13
      prerequisiteText: Intelligence 13
      effects:
        - like: option
          provided: melee && using(attack)
          most: min(5, baseAttack)
          effects:
            - { modifier: attack, amount: -chosen, rounds: 1 }
            - { modifier: defense, amount: chosen, bonusType: dodge, rounds: 1 }
  - name: Improved Disarm
    icon: [drop-weapon, "#8a3324"]
    system:
      description: <p>Your disarm provokes no attack, and a foe who keeps their weapon cannot try for yours.</p>
      prerequisites: intScore >= 13 && hasFeat(combatExpertise)
      prerequisiteText: Intelligence 13; Combat Expertise
      effects: [{ like: bonus, stat: [unprovoking, noCounter], amount: 1, provided: using(disarm) }]
  - name: Improved Trip
    icon: [foot-trip, "#8a3324"]
    system:
      description: <p>Tripping with bare hands provokes no attack. When you trip someone, you strike them at once.</p>
      prerequisites: intScore >= 13 && hasFeat(combatExpertise)
      prerequisiteText: Intelligence 13; Combat Expertise
      effects:
        - { like: bonus, stat: unprovoking, amount: 1, provided: using(trip) }
        - like: reaction
          on: wins
          provided: using(trip)
          effects:
            - { kind: strike }
  - name: Whirlwind Attack
    icon: [whirlwind, "#8a3324"]
    system:
      description: <p>As a full-round action, make one melee attack at your full bonus on every foe beside you.</p>
      prerequisites: dexScore >= 13 && intScore >= 13 && hasFeat(dodge) && hasFeat(mobility) && hasFeat(springAttack) && hasFeat(combatExpertise) && baseAttack >= 4
      prerequisiteText: Dexterity 13; Intelligence 13; Dodge; Mobility; Spring Attack; Combat Expertise; base attack +4
      action: full
      effects: [{ kind: strike, at: adjacent }]
  - name: Combat Reflexes
    icon: [sword-clash, "#8a3324"]
    system:
      description: <p>Add your Dexterity bonus to the attacks of opportunity that you can make in a round. You can make them while flat-footed.</p>
      effects: [{ like: bonus, stat: opportunities, amount: "max(0, dex)" }]
  - name: Blind-Fight
    icon: [blindfold, "#8a3324"]
    system:
      description: <p>Concealment spoils your melee attack only if the miss chance comes up twice, so one of 50% is 25%.</p>
      narration: Where the GM halves speed for darkness, you lose only a quarter.
      effects: [{ like: bonus, stat: missReroll, amount: 1, provided: melee }]
  - name: Weapon Focus
    icon: [bullseye, "#8a3324"]
    system:
      description: <p>Add 1 to your attacks with one weapon, which may be your bare hands or a grapple.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      repeatable: true
      choices: { weapon: { when: learn, style: weapon } }
      effects:
        - { like: bonus, stat: attack, amount: 1, provided: using($weapon) && using(weapon) }
        - { like: bonus, stat: grapple, amount: 1, provided: using($weapon) }
  - name: Weapon Finesse
    icon: [stiletto, "#8a3324"]
    system:
      description: <p>With one light melee weapon, a rapier or a chain, your attacks go by Dexterity where that beats Strength. Bare hands or a grapple will do as the weapon.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      repeatable: true
      choices: { weapon: { when: learn, style: weapon } }
      effects:
        - { like: bonus, stat: attack, amount: "max(0, dex - str)", provided: melee && using($weapon) }
        - { like: bonus, stat: grapple, amount: "max(0, dex - str)", provided: using($weapon) }
  - name: Two-Weapon Fighting
    icon: [crossed-sabres, "#8a3324"]
    system:
      description: <p>With two melee or two ranged weapons, your main hand is 2 better and your off hand 6.</p>
      prerequisites: dexScore >= 13
      prerequisiteText: Dexterity 13
      effects:
        - { like: bonus, stat: attack, amount: "using(offHand) ? 6 : 2", provided: using(twoWeapons) }
  - name: Improved Two-Weapon Fighting
    icon: [crossed-pistols, "#8a3324"]
    system:
      description: <p>Your off hand makes a second attack, at 5 less. You can also pair a melee weapon with a ranged one.</p>
      prerequisites: dexScore >= 13 && hasFeat(twoWeaponFighting) && baseAttack >= 6
      prerequisiteText: Dexterity 13; Two-Weapon Fighting; base attack +6
      effects: [{ like: bonus, stat: offHandAttacks, amount: 1 }]
  - name: Advanced Two-Weapon Fighting
    icon: [crossed-axes, "#8a3324"]
    system:
      description: <p>Your off hand makes a third attack, at 10 less.</p>
      prerequisites: dexScore >= 13 && hasFeat(twoWeaponFighting) && hasFeat(improvedTwoWeaponFighting) && baseAttack >= 11
      prerequisiteText: Dexterity 13; Two-Weapon Fighting; Improved Two-Weapon Fighting; base attack +11
      effects: [{ like: bonus, stat: offHandAttacks, amount: 1 }]
