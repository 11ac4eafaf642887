type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Sweep
    icon: [radar-sweep, "#4a4f8c"]
    system:
      description: <p>As an encounter starts, one look takes in all within 30 feet. Add 4 to that Notice check.</p>
      narration: The DC is 10 for what is in the open, and a Stealth result for what is hidden.
      effects: [{ like: option, provided: using(notice), effects: [{ modifier: notice, amount: 4 }] }]
  - name: Improvised Implements
    icon: [swiss-army-knife, "#4a4f8c"]
    system:
      description: <p>You disable devices as well without the tools as with them, and whatever comes to hand is a fair weapon.</p>
      narration: The GM takes nothing off your attacks for an improvised weapon, or off Climb for lack of gear.
      effects:
        - { grant: kit, passive: true, name: disableDevice }
  - name: Improved Evasion
    icon: [dodging, "#4a4f8c"]
    system:
      description: <p>Where a Reflex save would halve damage, making it spares you all of it and failing still halves it. This needs light armor or none.</p>
      effects:
        - { like: bonus, stat: evasion, amount: 2, when: armorWeight <= 1 }
  - name: Skill Mastery
    icon: [checklist, "#4a4f8c"]
    system:
      description: <p>Pick three of your class skills, and one more for each point of your Intelligence modifier. You can take 10 with them even in a fight.</p>
      repeatable: true
      choices:
        first: { name: First skill, when: learn, style: skill }
        second: { name: Second skill, when: learn, style: skill, requires: 3 + int > 1 }
        third: { name: Third skill, when: learn, style: skill, requires: 3 + int > 2 }
        fourth: { name: Fourth skill, when: learn, style: skill, requires: 3 + int > 3 }
        fifth: { name: Fifth skill, when: learn, style: skill, requires: 3 + int > 4 }
        sixth: { name: Sixth skill, when: learn, style: skill, requires: 3 + int > 5 }
        seventh: { name: Seventh skill, when: learn, style: skill, requires: 3 + int > 6 }
        eighth: { name: Eighth skill, when: learn, style: skill, requires: 3 + int > 7 }
      effects:
        - { like: bonus, stat: routine, amount: 1, provided: using($first) }
        - { like: bonus, stat: routine, amount: 1, provided: using($second), when: 3 + int > 1 }
        - { like: bonus, stat: routine, amount: 1, provided: using($third), when: 3 + int > 2 }
        - { like: bonus, stat: routine, amount: 1, provided: using($fourth), when: 3 + int > 3 }
        - { like: bonus, stat: routine, amount: 1, provided: using($fifth), when: 3 + int > 4 }
        - { like: bonus, stat: routine, amount: 1, provided: using($sixth), when: 3 + int > 5 }
        - { like: bonus, stat: routine, amount: 1, provided: using($seventh), when: 3 + int > 6 }
        - { like: bonus, stat: routine, amount: 1, provided: using($eighth), when: 3 + int > 7 }
  - name: Improvised Weapon Damage
    icon: [broken-bottle, "#4a4f8c"]
    system:
      description: <p>An improvised weapon rolls the next larger die in your hands.</p>
      effects:
        - like: option
          name: Improvised weapon
          provided: using(attack) && using(weapon) && !using(unarmed) && !using(firearm)
          effects: [{ modifier: dieSteps, amount: 1 }]
  - name: Improved Sweep
    icon: [binoculars, "#4a4f8c"]
    system:
      description: <p>A Notice check against DC 10 tells you whether each of those within 30 feet is above your level, at it or below it.</p>
      shape: circle
      size: 30
      affects: enemies
      mental: true
      effects:
        - { roll: check, to: user, trait: notice, bonus: 4 * hasFeat(sweep), dc: 10 }
        - { tell: Stronger than you., when: check >= 10 && targetLevel > characterLevel }
        - { tell: A match for you., when: check >= 10 && targetLevel == characterLevel }
        - { tell: Weaker than you., when: check >= 10 && targetLevel < characterLevel }
  - name: Without a Trace
    icon: [footsteps, "#4a4f8c"]
    system:
      description: <p>Whoever tries to detect your sneaking, climbing or tampering is 4 worse at it. For Stealth and Sleight of Hand, that is added to your own roll.</p>
      narration: Take 4 off a search for the signs of your Acrobatics, Climb, Disable Device or Escape Artist.
      effects: [{ like: bonus, stat: [stealth, sleightOfHand], amount: 4 }]
