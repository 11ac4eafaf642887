type: feat
folder: Dedicated Talents
system: { category: talent }
entries:
  - name: Empathy
    icon: [psychic-waves, "#3f6b3a"]
    system:
      description: <p>After watching someone for a minute, add your levels in Dedicated to Bluff, Diplomacy, Handle Animal, Intimidate, Perform or Sense Motive with them.</p>
      tree: Empathic
      effects:
        - like: option
          provided: using(bluff) || using(diplomacy) || using(handleAnimal) || using(intimidate) || using(perform) || using(senseMotive)
          effects: [{ modifier: skills, amount: classLevel(dedicated) }]
  - name: Improved Aid Another
    icon: [three-friends, "#3f6b3a"]
    system:
      description: <p>Your aid is worth 1 more for each time that you take this.</p>
      tree: Empathic
      prerequisites: hasFeat(empathy)
      prerequisiteText: Empathy
      repeatable: true
      effects:
        - { like: bonus, stat: aid, amount: 1, bonusType: stacking }
  - name: Intuition
    icon: [third-eye, "#3f6b3a"]
    system:
      description: <p>Make a Will save against DC 15 to feel whether trouble is coming. You can do so once a day for each level in Dedicated.</p>
      tree: Empathic
      prerequisites: hasFeat(empathy)
      prerequisiteText: Empathy
      uses: classLevel(dedicated)
      mental: true
      narration: The GM says whether the hunch is good or bad.
      effects:
        - { kind: roll, save: will, dc: 15, success: [{ tell: A hunch comes. }] }
  - name: Healing Knack
    icon: [bandage-roll, "#3f6b3a"]
    system:
      description: <p>Add 2 to Treat Injury.</p>
      tree: Healing
      effects:
        - { like: bonus, stat: treatInjury, amount: 2 }
  - name: Healing Touch 1
    icon: [healing, "#3f6b3a"]
    system:
      description: <p>Treating wounds, or operating, heals 2 more.</p>
      tree: Healing
      prerequisites: hasFeat(healingKnack)
      prerequisiteText: Healing Knack
      effects:
        - { like: bonus, stat: healing, amount: 2 }
  - name: Healing Touch 2
    icon: [hand-bandage, "#3f6b3a"]
    system:
      description: <p>Treating wounds, or operating, heals 4 more in all.</p>
      tree: Healing
      prerequisites: hasFeat(healingKnack) && hasFeat(healingTouch1)
      prerequisiteText: Healing Knack; Healing Touch 1
      effects:
        - { like: bonus, stat: healing, amount: 2 }
  - name: Skill Emphasis
    icon: [skills, "#3f6b3a"]
    system:
      description: <p>Add 3 to one skill.</p>
      tree: Insightful
      choices:
        skill: { when: learn, style: skill }
      effects:
        - { like: bonus, trait: $skill, amount: 3 }
  - name: Aware
    icon: [eye-target, "#3f6b3a"]
    system:
      description: <p>Add your class Will bonus to Notice when it decides whether you are surprised.</p>
      tree: Insightful
      prerequisites: hasFeat(skillEmphasis)
      prerequisiteText: Skill Emphasis
      effects:
        - like: option
          name: Avoiding surprise
          provided: using(notice)
          effects: [{ modifier: notice, amount: baseWill }]
  - name: Faith
    icon: [prayer, "#3f6b3a"]
    system:
      description: <p>When you spend a hero point on a reroll, add your Wisdom bonus to it.</p>
      tree: Insightful
      prerequisites: hasFeat(skillEmphasis)
      prerequisiteText: Skill Emphasis
      effects:
        - { like: bonus, stat: rerollBonus, amount: "max(0, wis)" }
  - name: Cool Under Pressure
    icon: [meditation, "#3f6b3a"]
    system:
      description: <p>Pick three skills, and one more for each point of your Wisdom modifier. You can take 10 with them even in a fight.</p>
      tree: Insightful
      prerequisites: hasFeat(skillEmphasis) && (hasFeat(faith) || hasFeat(aware))
      prerequisiteText: Skill Emphasis; Faith or Aware
      choices:
        first: { name: First skill, when: learn, style: skill }
        second: { name: Second skill, when: learn, style: skill, requires: 3 + wis > 1 }
        third: { name: Third skill, when: learn, style: skill, requires: 3 + wis > 2 }
        fourth: { name: Fourth skill, when: learn, style: skill, requires: 3 + wis > 3 }
        fifth: { name: Fifth skill, when: learn, style: skill, requires: 3 + wis > 4 }
        sixth: { name: Sixth skill, when: learn, style: skill, requires: 3 + wis > 5 }
        seventh: { name: Seventh skill, when: learn, style: skill, requires: 3 + wis > 6 }
        eighth: { name: Eighth skill, when: learn, style: skill, requires: 3 + wis > 7 }
      effects:
        - { like: bonus, stat: routine, amount: 1, provided: using($first) }
        - { like: bonus, stat: routine, amount: 1, provided: using($second), when: 3 + wis > 1 }
        - { like: bonus, stat: routine, amount: 1, provided: using($third), when: 3 + wis > 2 }
        - { like: bonus, stat: routine, amount: 1, provided: using($fourth), when: 3 + wis > 3 }
        - { like: bonus, stat: routine, amount: 1, provided: using($fifth), when: 3 + wis > 4 }
        - { like: bonus, stat: routine, amount: 1, provided: using($sixth), when: 3 + wis > 5 }
        - { like: bonus, stat: routine, amount: 1, provided: using($seventh), when: 3 + wis > 6 }
        - { like: bonus, stat: routine, amount: 1, provided: using($eighth), when: 3 + wis > 7 }
