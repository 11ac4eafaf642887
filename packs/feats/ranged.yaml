type: feat
folder: Feats
entries:
  - name: Point Blank Shot
    icon: [gunshot, "#7a5a12"]
    system:
      description: <p>Add 1 to the attack and the damage of a ranged attack on a target within 30 feet.</p>
      effects: [{ like: bonus, stat: [attack, damage], amount: 1, provided: ranged && distance <= 30 }]
  - name: Precise Shot
    icon: [crosshair, "#7a5a12"]
    system:
      description: <p>You can shoot into a melee without the usual 4 off the attack.</p>
      prerequisites: hasFeat(pointBlankShot)
      prerequisiteText: Point Blank Shot
      effects: [{ like: bonus, stat: attack, amount: 4, provided: using(intoMelee) }]
  - name: Double Tap
    icon: [bullets, "#7a5a12"]
    system:
      description: <p>With a semiautomatic firearm, fire two rounds as one attack. Take 2 off the roll, and add a die of damage.</p>
      prerequisites: dexScore >= 13 && hasFeat(pointBlankShot)
      prerequisiteText: Dexterity 13; Point Blank Shot
      effects:
        - like: option
          provided: using(semiautomatic) && !using(autofire) && !using(burstFire)
          effects:
            - { modifier: attack, amount: -2, provided: using(semiautomatic) }
            - { modifier: [damageDice, ammunition], amount: 1, provided: using(semiautomatic) }
  - name: Burst Fire
    icon: [uzi, "#7a5a12"]
    system:
      description: <p>With an automatic firearm, fire five rounds as one attack on one target. Take 4 off the roll, and add two dice of damage.</p>
      prerequisites: wisScore >= 13 && hasFeat(personalFirearmsProficiency) && hasFeat(advancedFirearmsProficiency)
      prerequisiteText: Wisdom 13; Personal Firearms Proficiency; Advanced Firearms Proficiency
      narration: A gun that has a three-round setting spends only three.
      effects:
        - like: option
          provided: using(automatic) && !using(autofire)
          effects:
            - { modifier: attack, amount: -4, provided: using(automatic) }
            - { modifier: damageDice, amount: 2, provided: using(automatic) }
            - { modifier: ammunition, amount: 4, provided: using(automatic) }
  - name: Strafe
    icon: [bullet-impacts, "#7a5a12"]
    system:
      description: <p>Your autofire can sweep a straight row of four squares, in place of a block of four.</p>
      prerequisites: hasFeat(personalFirearmsProficiency) && hasFeat(advancedFirearmsProficiency)
      prerequisiteText: Personal Firearms Proficiency; Advanced Firearms Proficiency
      effects: [{ like: option, provided: using(autofire), effects: [{ modifier: strafe, amount: 1 }] }]
  - name: Skip Shot
    icon: [ricochet, "#7a5a12"]
    system:
      description: <p>Bounce a bullet off something hard to get round cover. Take 2 off the roll, and a die off the damage.</p>
      prerequisites: hasFeat(pointBlankShot) && hasFeat(preciseShot)
      prerequisiteText: Point Blank Shot; Precise Shot
      narration: The GM says whether there is such a surface within 10 feet of the target.
      effects:
        - like: option
          provided: using(firearm) && !using(autofire)
          effects:
            - { modifier: attack, amount: -2, provided: using(firearm) }
            - { modifier: damageDice, amount: -1, provided: using(firearm) }
            - { modifier: ignoresCover, amount: 4, provided: using(firearm) }
  - name: Far Shot
    icon: [arrow-scope, "#7a5a12"]
    system:
      description: <p>The range increments of your guns and bows are half as long again, and those of what you throw are doubled.</p>
      effects:
        - { like: bonus, stat: incrementPercent, amount: "using(thrown) ? 100 : 50", provided: ranged }
  - name: Dead Aim
    icon: [targeting, "#7a5a12"]
    system:
      description: <p>Aim for a full round to add 2 to your next ranged attack. You lose it if you move or are attacked first.</p>
      prerequisites: wisScore >= 13 && hasFeat(farShot)
      prerequisiteText: Wisdom 13; Far Shot
      action: full
      duration: 2
      effects:
        - { modifier: attack, amount: 2, provided: ranged && !using(moved), once: true }
        - { trigger: targeted, effects: [{ negate: own }] }
  - name: Quick Draw
    icon: [revolver, "#7a5a12"]
    system:
      description: <p>Drawing a weapon takes you no time, so you can throw one for each of your attacks.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      narration: The sheet does not track what is in your hands, so the GM counts the move action that others spend on drawing.
  - name: Quick Reload
    icon: [reload-gun-barrel, "#7a5a12"]
    system:
      description: <p>Changing a box magazine is a free action for you, and any other reloading is a move action.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      effects:
        - { like: bonus, stat: quicker, amount: "using(box) ? 1 : 2", provided: using(reload) }
