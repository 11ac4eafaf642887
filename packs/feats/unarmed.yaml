type: feat
folder: Feats
entries:
  - name: Brawl
    icon: [punch, "#8a4a1c"]
    system:
      description: <p>Add 1 to your unarmed attacks. When they are nonlethal they deal 1d6.</p>
      effects:
        - { like: bonus, stat: attack, amount: 1, provided: using(unarmed), bonusType: competence }
        - { like: bonus, stat: damageDie, amount: 6, provided: using(unarmed) && !using(lethal) }
  - name: Improved Brawl
    icon: [punch-blast, "#8a4a1c"]
    system:
      description: <p>Add 2 to your unarmed attacks, in place of the 1 from Brawl. When they are nonlethal they deal 1d8.</p>
      prerequisites: hasFeat(brawl) && baseAttack >= 3
      prerequisiteText: Brawl; base attack +3
      effects:
        - { like: bonus, stat: attack, amount: 2, provided: using(unarmed), bonusType: competence }
        - { like: bonus, stat: damageDie, amount: 8, provided: using(unarmed) && !using(lethal) }
  - name: Knockout Punch
    icon: [knockout, "#8a4a1c"]
    system:
      description: <p>Once a round, a nonlethal unarmed hit on someone who is flat-footed is a critical hit.</p>
      prerequisites: hasFeat(brawl) && baseAttack >= 3
      prerequisiteText: Brawl; base attack +3
      effects:
        - like: reaction
          on: hitting
          provided: using(unarmed) && !using(lethal) && using(flatFooted)
          every: 1
          effects:
            - { modifier: critical, amount: 1 }
  - name: Improved Knockout Punch
    icon: [boxing-glove, "#8a4a1c"]
    system:
      description: <p>Your knockout punch rolls one more die of damage.</p>
      prerequisites: hasFeat(brawl) && hasFeat(knockoutPunch) && baseAttack >= 6
      prerequisiteText: Brawl; Knockout Punch; base attack +6
      effects:
        - like: reaction
          on: hitting
          provided: using(unarmed) && !using(lethal) && using(flatFooted)
          every: 1
          effects:
            - { modifier: damageDice, amount: 1 }
  - name: Streetfighting
    icon: [brass-knuckles, "#8a4a1c"]
    system:
      description: <p>Once a round, a melee hit with bare hands or a light weapon deals 1d4 more.</p>
      prerequisites: hasFeat(brawl) && baseAttack >= 2
      prerequisiteText: Brawl; base attack +2
      effects:
        - like: reaction
          on: hitting
          provided: melee && using(light)
          every: 1
          effects:
            - { modifier: damage, amount: 1d4 }
  - name: Improved Feint
    icon: [distraction, "#8a4a1c"]
    system:
      description: <p>Your feint takes a move action, and you add 2 to it.</p>
      prerequisites: intScore >= 13 && hasFeat(brawl) && hasFeat(streetfighting)
      prerequisiteText: Intelligence 13; Brawl; Streetfighting
      effects:
        - { like: bonus, stat: feint, amount: 2 }
        - { like: bonus, stat: quicker, amount: 1, provided: using(feint) }
  - name: Combat Martial Arts
    icon: [high-kick, "#8a4a1c"]
    system:
      description: <p>Your unarmed attacks deal 1d4, lethal or not as you choose. You count as armed, so they provoke nothing and you threaten those beside you.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      effects:
        - { like: bonus, stat: strike, amount: 1 }
        - { like: bonus, stat: damageDie, amount: 4, provided: using(unarmed) }
  - name: Improved Combat Martial Arts
    icon: [high-punch, "#8a4a1c"]
    system:
      description: <p>Your unarmed attacks threaten a critical hit on 19 as well.</p>
      prerequisites: hasFeat(combatMartialArts) && baseAttack >= 4
      prerequisiteText: Combat Martial Arts; base attack +4
      effects: [{ like: bonus, stat: threatRange, amount: 1, provided: using(unarmed) }]
  - name: Advanced Combat Martial Arts
    icon: [black-belt, "#8a4a1c"]
    system:
      description: <p>The threat range of your unarmed attacks is wider by 1 again.</p>
      prerequisites: hasFeat(combatMartialArts) && hasFeat(improvedCombatMartialArts) && baseAttack >= 8
      prerequisiteText: Combat Martial Arts; Improved Combat Martial Arts; base attack +8
      effects: [{ like: bonus, stat: threatRange, amount: 1, provided: using(unarmed) }]
  - name: Defensive Martial Arts
    icon: [kimono, "#8a4a1c"]
    system:
      description: <p>Add 1 to your Defense against melee attacks, as a dodge bonus.</p>
      effects: [{ like: bonus, stat: meleeDefense, amount: 1, bonusType: dodge }]
  - name: Combat Throw
    icon: [grab, "#8a4a1c"]
    system:
      description: <p>Add 2 to the opposed checks of a trip or a grapple, whichever side of it you are on.</p>
      prerequisites: hasFeat(defensiveMartialArts)
      prerequisiteText: Defensive Martial Arts
      effects:
        - { like: bonus, stat: [trip, grapple], amount: 2 }
  - name: Improved Combat Throw
    icon: [falling, "#8a4a1c"]
    system:
      description: <p>When a melee attack misses you, you may spend an attack of opportunity to trip the attacker.</p>
      prerequisites: hasFeat(defensiveMartialArts) && hasFeat(combatThrow) && baseAttack >= 3
      prerequisiteText: Defensive Martial Arts; Combat Throw; base attack +3
      effects:
        - like: reaction
          on: missed
          provided: melee && opportunityLeft
          asks: true
          effects:
            - { strike: trip, to: other, opportunity: true }
  - name: Elusive Target
    icon: [dodging, "#8a4a1c"]
    system:
      description: <p>Anyone who shoots into a melee that you are in takes 4 more off the attack.</p>
      prerequisites: dexScore >= 13 && hasFeat(defensiveMartialArts)
      prerequisiteText: Dexterity 13; Defensive Martial Arts
      effects: [{ like: bonus, stat: rangedDefense, amount: 4, provided: using(intoMelee) }]
  - name: Unbalance Opponent
    icon: [unbalanced, "#8a4a1c"]
    system:
      description: <p>Single out a foe within one size of you. Their Strength bonus no longer helps their melee attacks to hit you.</p>
      prerequisites: hasFeat(defensiveMartialArts) && baseAttack >= 6
      prerequisiteText: Defensive Martial Arts; base attack +6
      like: designation
      effects:
        - modifier: meleeDefense
          amount: max(0, targetStr)
          provided: abs(targetSize - userSize) <= 1
          to: user
          versus: target
