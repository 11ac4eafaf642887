type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Unlimited Access
    icon: [ticket, "#863c6e"]
    system:
      description: <p>Add your levels in Personality to Bluff or Diplomacy when you talk your way into somewhere exclusive.</p>
      narration: Diplomacy upgrades a ticket, from DC 10 for a field pass to DC 25 for first class.
      effects:
        - like: option
          provided: using(bluff) || using(diplomacy)
          effects: [{ modifier: skills, amount: classLevel(personality) }]
  - name: Bonus Class Skill
    icon: [diploma, "#863c6e"]
    system:
      description: <p>One more skill is a class skill for you.</p>
      repeatable: true
      choices:
        skill: { when: learn, style: skill }
      effects:
        - { grant: classSkill, passive: true, name: $skill }
  - name: Royalty
    icon: [coins-pile, "#863c6e"]
    system:
      description: <p>Your fame pays. Use this once to raise your Wealth by 4.</p>
      uses: "1"
      per: ever
      repeatable: true
      effects:
        - { resource: wealth, amount: 4 }
  - name: Winning Smile
    icon: [delighted, "#863c6e"]
    system:
      description: <p>Someone who is not in a fight must make a Will save or take you for a trusted friend, for a minute per level in Personality. Attacking them ends it.</p>
      action: standard
      reach: ranged
      spoken: true
      dc: 10 + classLevel(personality) + max(0, cha)
      duration: 10 * classLevel(personality)
      several: true
      narration: To have them do what they would not, win a contest of Charisma. They do nothing plainly harmful.
      effects:
        - kind: roll
          when: "!inCombat && !immuneTo(mind)"
          save: will
          failure:
            - { modifier: attitude, amount: "max(0, 1 - targetAttitude)" }
            - { trigger: targeted, provided: "!telepathic", effects: [{ negate: own }] }
  - name: Compelling Performance
    icon: [drama-masks, "#863c6e"]
    system:
      description: <p>Spend a hero point and a full round to stir someone within 15 feet for 1d4+1 rounds, unless they make a Will save. Despair takes 2 off their rolls and damage, and hope adds 2. Rage adds 2 to Strength and Constitution and 1 to Will, and takes 1 off Defense.</p>
      heroPoints: "1"
      action: full
      reach: ranged
      range: 15
      spoken: true
      dc: 10 + classLevel(personality) + max(0, cha)
      duration: 1d4 + 1
      choices:
        emotion: { options: { despair, hope, rage } }
      narration: One who rages fights whatever the danger.
      effects:
        - kind: roll
          when: "!immuneTo(mind)"
          save: will
          failure:
            - { modifier: [checks, damage], amount: "hope ? 2 : -2", when: "!rage", bonusType: morale }
            - { modifier: [str, con], amount: 2, when: rage, bonusType: morale }
            - { modifier: will, amount: 1, when: rage, bonusType: morale }
            - { modifier: defense, amount: -1, when: rage, bonusType: morale }
