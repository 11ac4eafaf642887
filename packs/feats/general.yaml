type: feat
folder: Feats
entries:
  - name: Great Fortitude
    icon: [heart-armor, "#3d5a80"]
    system:
      description: <p>Add 2 to your Fortitude saves.</p>
      effects: [{ like: bonus, stat: fortitude, amount: 2 }]
  - name: Iron Will
    icon: [brain, "#3d5a80"]
    system:
      description: <p>Add 2 to your Will saves.</p>
      effects: [{ like: bonus, stat: will, amount: 2 }]
  - name: Lightning Reflexes
    icon: [lightning-trio, "#3d5a80"]
    system:
      description: <p>Add 2 to your Reflex saves.</p>
      effects: [{ like: bonus, stat: reflex, amount: 2 }]
  - name: Improved Initiative
    icon: [stopwatch, "#3d5a80"]
    system:
      description: <p>Add 4 to your initiative.</p>
      effects: [{ like: bonus, stat: initiative, amount: 4 }]
  - name: Toughness
    icon: [heart-plus, "#3d5a80"]
    system:
      description: <p>Your maximum Health is 3 higher for each time that you take this.</p>
      repeatable: true
      effects: [{ like: bonus, stat: health, amount: 3, bonusType: stacking }]
  - name: Improved Damage Threshold
    icon: [broken-bone, "#3d5a80"]
    system:
      description: <p>Your Toughness saves are 1 higher for each time that you take this.</p>
      repeatable: true
      effects: [{ like: bonus, stat: toughness, amount: 1, bonusType: stacking }]
  - name: Endurance
    icon: [lungs, "#3d5a80"]
    system:
      description: <p>Add 4 to the checks and saves by which you hold out against long running or swimming, lack of air, hunger, thirst, heat and cold.</p>
      values:
        hardship: using(con) && using(run) || using(drowningOrSuffocation) || using(starvation) || using(thirst) || using(smoke) || using(exposure)
      narration: You can sleep in light or medium armor and wake rested.
      effects:
        - { like: bonus, stat: checks, amount: 4, provided: hardship }
        - like: option
          name: Holding out
          provided: using(con) || using(swim) || using(fortitude)
          effects: [{ modifier: checks, amount: 4, provided: using(con) || using(swim) || using(fortitude) }]
  - name: Run
    icon: [run, "#3d5a80"]
    system:
      description: <p>You run at one more multiple of your speed, which is usually five. Add 2 to Jump for a long jump.</p>
      effects:
        - { like: bonus, stat: runSpeeds, amount: 1 }
        - { like: option, name: Long jump, provided: using(jump), effects: [{ modifier: jump, amount: 2 }] }
  - name: Renown
    icon: [star-medal, "#3d5a80"]
    system:
      description: <p>Your Reputation is 3 higher.</p>
      effects: [{ like: bonus, stat: reputation, amount: 3 }]
  - name: Low Profile
    icon: [hood, "#3d5a80"]
    system:
      description: <p>Your Reputation is 3 lower.</p>
      effects: [{ like: bonus, stat: reputation, amount: -3 }]
  - name: Windfall
    icon: [money-stack, "#3d5a80"]
    system:
      description: <p>Use this once to raise your Wealth by 3. It also adds 1 to Profession. Both count for each time that you take it.</p>
      repeatable: true
      uses: "1"
      per: ever
      effects:
        - { like: bonus, stat: profession, amount: 1, bonusType: stacking }
        - { resource: wealth, amount: 3 }
  - name: Heroic Surge
    icon: [sprint, "#3d5a80"]
    system:
      description: <p>Take one more standard or move action in this round. You can do so once a day for every four levels or part of four, and once in a round.</p>
      uses: ceil(characterLevel / 4)
      recovery: 1
      effects: [{ modifier: actions, amount: 1, rounds: 1 }]
  - name: Frightful Presence
    icon: [screaming, "#3d5a80"]
    system:
      description: <p>As a free action, once a round, you unnerve the enemies within 10 feet whose level is below yours. One who fails a Will save is Impaired for a few rounds. One who makes it is proof against this for a day, and so are beasts. Renown makes the save harder.</p>
      prerequisites: chaScore >= 15 && ranksIn(intimidate) >= 9
      prerequisiteText: Charisma 15; 9 ranks in Intimidate
      shape: circle
      size: 10
      affects: enemies
      recovery: 1
      several: true
      dc: 10 + floor(characterLevel / 2) + cha + 5 * (hasFeat(renown) > 0)
      effects:
        - kind: roll
          when: targetLevel < characterLevel && targetIntScore > 3 && !has(undaunted)
          save: will
          failure: [{ condition: impaired, rounds: 1d6 + cha }]
          success: [{ kind: grant, name: Undaunted, rounds: 14400 }]
  - name: Wild Talent
    icon: [psychic-waves, "#3d5a80"]
    system:
      description: <p>One slight psionic trick comes to you by nature. You can use it three times a day, at no cost.</p>
      uses: "3"
      action: standard
      mental: true
      narration: The GM agrees the trick with you, and says what it does. It is weaker than level I of any power.
      effects: [{ tell: A wild talent stirs. }]
