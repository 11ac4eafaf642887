type: feat
folder: Charismatic Talents
system: { category: talent }
entries:
  - name: Charm
    icon: [charm, "#863c6e"]
    system:
      description: <p>Pick a gender. Add your levels in Charismatic to skills that go by Charisma, when you use them on someone of it who bears you no ill will.</p>
      tree: Charm
      repeatable: true
      narration: The GM says whether it suits the one you are talking to.
      effects:
        - like: option
          provided: using(cha) && using(skill)
          effects: [{ modifier: chaSkills, amount: classLevel(charismatic) }]
  - name: Favor
    icon: [receive-money, "#863c6e"]
    system:
      description: <p>Spend a hero point to ask a small service of anyone you meet. Roll a d20 and add your levels in Charismatic.</p>
      tree: Charm
      prerequisites: hasFeat(charm)
      prerequisiteText: Charm
      heroPoints: "1"
      spoken: true
      choices:
        asked: { name: DC, style: number, total: 30, picked: 10 }
      narration: The GM sets a DC from 10 to 30, and may refuse a favor that would settle the adventure.
      effects:
        - { roll: check, name: Favor, bonus: classLevel(charismatic), dc: asked }
  - name: Captivate
    icon: [heart-inside, "#863c6e"]
    system:
      description: <p>Hold the eye of someone within 30 feet who is not yet fighting. Make a Charisma check against DC 15, adding your levels in Charismatic. If they then fail a Will save, they are Entranced while you concentrate. They save again each round.</p>
      tree: Charm
      prerequisites: hasFeat(charm) && hasFeat(favor)
      prerequisiteText: Charm; Favor
      action: standard
      reach: ranged
      range: 30
      spoken: true
      dc: 10 + classLevel(charismatic) + max(0, cha)
      concentration: true
      narration: The GM says whether they are off guard enough to listen.
      effects:
        - { roll: check, to: user, trait: cha, bonus: classLevel(charismatic), dc: 15 }
        - kind: roll
          when: check >= 15 && seesUser && hearsUser && targetIntScore >= 3 && !immuneTo(mind)
          save: will
          failure:
            - { condition: entranced, tied: true }
            - { trigger: targeted, provided: "!telepathic", effects: [{ negate: own }] }
            - trigger: round
              involuntary: true
              effects: [{ kind: roll, save: will, success: [{ negate: own }] }]
  - name: Fast-Talk
    icon: [talk, "#863c6e"]
    system:
      description: <p>When you lie or cheat, add your levels in Charismatic to Bluff, Diplomacy or Gamble.</p>
      tree: Fast-Talk
      effects:
        - like: option
          provided: using(bluff) || using(diplomacy) || using(gamble)
          effects: [{ modifier: skills, amount: classLevel(charismatic), bonusType: competence }]
  - name: Dazzle
    icon: [sparkles, "#863c6e"]
    system:
      description: <p>Overwhelm someone within 30 feet. Make a Charisma check against DC 15, adding your levels in Charismatic. If they then fail a Will save, all their rolls are 1 lower for a round per level. Each time that you take this again adds 1 to the penalty.</p>
      tree: Fast-Talk
      prerequisites: hasFeat(fastTalk)
      prerequisiteText: Fast-Talk
      repeatable: true
      action: standard
      reach: ranged
      range: 30
      spoken: true
      dc: 10 + classLevel(charismatic) + max(0, cha)
      effects:
        - { roll: check, to: user, trait: cha, bonus: classLevel(charismatic), dc: 15 }
        - kind: roll
          when: check >= 15 && seesUser && hearsUser && targetIntScore >= 3 && !immuneTo(mind)
          save: will
          failure: [{ modifier: checks, amount: -hasFeat(dazzle), rounds: classLevel(charismatic) }]
  - name: Taunt
    icon: [shouting, "#863c6e"]
    system:
      description: <p>Goad someone within 30 feet. Make a Charisma check against DC 15, adding your levels in Charismatic. They must then make a Will save or be Dazed for a round.</p>
      tree: Fast-Talk
      prerequisites: hasFeat(fastTalk) && hasFeat(dazzle)
      prerequisiteText: Fast-Talk; Dazzle
      action: standard
      reach: ranged
      range: 30
      spoken: true
      dc: 10 + classLevel(charismatic) + max(0, cha)
      effects:
        - { roll: check, to: user, trait: cha, bonus: classLevel(charismatic), dc: 15 }
        - kind: roll
          when: check >= 15 && hearsUser && targetIntScore >= 3 && !immuneTo(mind)
          save: will
          failure: [{ condition: dazed, rounds: 1 }]
  - name: Coordinate
    icon: [team-idea, "#863c6e"]
    system:
      description: <p>Spend a full round and make a Charisma check against DC 10. Allies within 30 feet add 1 to attacks and skills, for as many rounds as your Charisma modifier. You reach one ally for every two levels in Charismatic, and at least one.</p>
      tree: Leadership
      action: full
      reach: ranged
      range: 30
      targets: max(1, floor(classLevel(charismatic) / 2))
      friendly: true
      spoken: true
      effects:
        - { roll: check, to: user, trait: cha, dc: 10 }
        - { modifier: [attack, skills], amount: 1, when: check >= 10 && !self && cha > 0, rounds: cha }
  - name: Inspiration
    icon: [public-speaker, "#863c6e"]
    system:
      description: <p>Spend a full round and make a Charisma check against DC 10. Allies add 2 to saves, attacks and damage, for as many rounds as your Charisma modifier. You reach one ally for every two levels in Charismatic, and at least one.</p>
      tree: Leadership
      prerequisites: hasFeat(coordinate)
      prerequisiteText: Coordinate
      action: full
      reach: ranged
      targets: max(1, floor(classLevel(charismatic) / 2))
      friendly: true
      spoken: true
      effects:
        - { roll: check, to: user, trait: cha, dc: 10 }
        - modifier: [saves, attack, damage]
          amount: 2
          when: check >= 10 && !self && cha > 0 && seesUser && hearsUser
          rounds: cha
          bonusType: morale
  - name: Greater Inspiration
    icon: [flying-flag, "#863c6e"]
    system:
      description: <p>Spend a full round and make a Charisma check against DC 10. Allies add 3 to saves, attacks and damage, in place of the 2 from Inspiration, for as many rounds as your Charisma modifier. You reach one ally for every two levels in Charismatic, and at least one.</p>
      tree: Leadership
      prerequisites: hasFeat(coordinate) && hasFeat(inspiration)
      prerequisiteText: Coordinate; Inspiration
      action: full
      reach: ranged
      targets: max(1, floor(classLevel(charismatic) / 2))
      friendly: true
      spoken: true
      effects:
        - { roll: check, to: user, trait: cha, dc: 10 }
        - modifier: [saves, attack, damage]
          amount: 3
          when: check >= 10 && !self && cha > 0 && seesUser && hearsUser
          rounds: cha
          bonusType: morale
