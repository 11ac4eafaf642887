type: feat
folder: Feats
entries:
  - name: Dodge
    icon: [dodge, "#2f6f62"]
    system:
      description: <p>Single out a foe. Add 1 to your Defense against them, as a dodge bonus, until you pick another.</p>
      prerequisites: dexScore >= 13
      prerequisiteText: Dexterity 13
      like: designation
      effects:
        - { modifier: defense, amount: 1, to: user, versus: target, bonusType: dodge }
  - name: Agile Riposte
    icon: [sword-break, "#2f6f62"]
    system:
      description: <p>Once a round, when the foe whom you are dodging misses you in melee, you may spend an attack of opportunity on them.</p>
      prerequisites: dexScore >= 13 && hasFeat(dodge)
      prerequisiteText: Dexterity 13; Dodge
      effects:
        - like: reaction
          on: missed
          provided: melee && versus(dodge) && opportunityLeft
          asks: true
          every: 1
          effects:
            - { kind: strike, to: other, opportunity: true }
  - name: Mobility
    icon: [run, "#2f6f62"]
    system:
      description: <p>Add 4 to your Defense, as a dodge bonus, against the attacks of opportunity that your movement provokes.</p>
      prerequisites: dexScore >= 13 && hasFeat(dodge)
      prerequisiteText: Dexterity 13; Dodge
      effects:
        - like: bonus
          stat: defense
          amount: 4
          provided: using(opportunity) && using(move)
          bonusType: dodge
  - name: Spring Attack
    icon: [jump-across, "#2f6f62"]
    system:
      description: <p>You can make a melee attack in the middle of a move, and leave its target without provoking them. Heavy armor or a heavy load prevents it.</p>
      prerequisites: dexScore >= 13 && hasFeat(dodge) && hasFeat(mobility) && baseAttack >= 4
      prerequisiteText: Dexterity 13; Dodge; Mobility; base attack +4
      effects:
        - { like: bonus, stat: splitMove, amount: 1, provided: melee && armorWeight < 3 && !using(laden) }
  - name: Shot on the Run
    icon: [running-ninja, "#2f6f62"]
    system:
      description: <p>You can make a ranged attack in the middle of a move.</p>
      prerequisites: dexScore >= 13 && hasFeat(pointBlankShot) && hasFeat(dodge) && hasFeat(mobility)
      prerequisiteText: Dexterity 13; Point Blank Shot; Dodge; Mobility
      effects: [{ like: bonus, stat: splitMove, amount: 1, provided: ranged }]
