type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Weapon Specialization
    icon: [battle-gear, "#8a3b2a"]
    system:
      description: <p>The weapon of your Weapon Focus deals 2 more damage.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: damage, amount: 2, provided: using($weapon) }
  - name: Tactical Aid
    icon: [rally-the-troops, "#8a3b2a"]
    system:
      description: <p>Spend a hero point and a full round giving orders. You and the allies within earshot add 1 to attacks, for a round for every two levels in Soldier.</p>
      heroPoints: "1"
      action: full
      shape: circle
      size: 60
      affects: allies
      friendly: true
      spoken: true
      effects:
        - modifier: attack
          amount: 1
          bonusType: competence
          rounds: max(1, floor(classLevel(soldier) / 2))
  - name: Improved Critical
    icon: [crosshair-arrow, "#8a3b2a"]
    system:
      description: <p>The threat range of the weapon that you specialize in is wider by 1.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: threatRange, amount: 1, provided: using($weapon) }
  - name: Improved Reaction
    icon: [alarm-clock, "#8a3b2a"]
    system:
      description: <p>Add 2 to your initiative.</p>
      effects:
        - { like: bonus, stat: initiative, amount: 2, bonusType: competence }
  - name: Greater Weapon Specialization
    icon: [swords-emblem, "#8a3b2a"]
    system:
      description: <p>The weapon that you specialize in deals 4 more damage in all.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: damage, amount: 2, provided: using($weapon) }
  - name: Critical Strike
    icon: [deadly-strike, "#8a3b2a"]
    system:
      description: <p>With the weapon that you specialize in, every threat is a critical hit.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: confirms, amount: 1, provided: using($weapon) }
