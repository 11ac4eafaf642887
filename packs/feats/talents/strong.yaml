type: feat
folder: Strong Talents
system: { category: talent }
entries:
  - name: Extreme Effort
    icon: [weight-lifting-up, "#8a3b2a"]
    system:
      description: <p>Take a full round over a Strength check, or a skill that goes by Strength, and add 2 to it.</p>
      tree: Extreme Effort
      effects:
        - like: option
          provided: using(check) && using(str)
          effects: [{ modifier: checks, amount: 2, provided: using(str) }, { modifier: quicker, amount: -3 }]
  - name: Improved Extreme Effort
    icon: [weight-lifting-down, "#8a3b2a"]
    system:
      description: <p>Your extreme effort adds 4 in all.</p>
      tree: Extreme Effort
      prerequisites: hasFeat(extremeEffort)
      prerequisiteText: Extreme Effort
      effects:
        - { like: bonus, stat: checks, amount: 2, provided: using(extremeEffort) && using(str) }
  - name: Advanced Extreme Effort
    icon: [atlas, "#8a3b2a"]
    system:
      description: <p>Your extreme effort adds 6 in all.</p>
      tree: Extreme Effort
      prerequisites: hasFeat(extremeEffort) && hasFeat(improvedExtremeEffort)
      prerequisiteText: Extreme Effort; Improved Extreme Effort
      effects:
        - { like: bonus, stat: checks, amount: 2, provided: using(extremeEffort) && using(str) }
  - name: Ignore Hardness
    icon: [hammer-break, "#8a3b2a"]
    system:
      description: <p>Your melee attacks on objects get through 2 points of hardness.</p>
      tree: Ignore Hardness
      effects:
        - { like: bonus, stat: pierce, amount: 2, provided: melee && construct && !sentient }
  - name: Improved Ignore Hardness
    icon: [broken-wall, "#8a3b2a"]
    system:
      description: <p>Your melee attacks on objects get through 4 points of hardness in all.</p>
      tree: Ignore Hardness
      prerequisites: hasFeat(ignoreHardness)
      prerequisiteText: Ignore Hardness
      effects:
        - { like: bonus, stat: pierce, amount: 2, provided: melee && construct && !sentient }
  - name: Advanced Ignore Hardness
    icon: [demolish, "#8a3b2a"]
    system:
      description: <p>Your melee attacks on objects get through 6 points of hardness in all.</p>
      tree: Ignore Hardness
      prerequisites: hasFeat(ignoreHardness) && hasFeat(improvedIgnoreHardness)
      prerequisiteText: Ignore Hardness; Improved Ignore Hardness
      effects:
        - { like: bonus, stat: pierce, amount: 2, provided: melee && construct && !sentient }
  - name: Melee Smash
    icon: [fist, "#8a3b2a"]
    system:
      description: <p>Your melee attacks deal 1 more damage.</p>
      tree: Melee Smash
      effects:
        - { like: bonus, stat: damage, amount: 1, provided: melee }
  - name: Improved Melee Smash
    icon: [mailed-fist, "#8a3b2a"]
    system:
      description: <p>Your melee attacks deal 2 more damage in all.</p>
      tree: Melee Smash
      prerequisites: hasFeat(meleeSmash)
      prerequisiteText: Melee Smash
      effects:
        - { like: bonus, stat: damage, amount: 1, provided: melee }
  - name: Advanced Melee Smash
    icon: [thor-fist, "#8a3b2a"]
    system:
      description: <p>Your melee attacks deal 3 more damage in all.</p>
      tree: Melee Smash
      prerequisites: hasFeat(meleeSmash) && hasFeat(improvedMeleeSmash)
      prerequisiteText: Melee Smash; Improved Melee Smash
      effects:
        - { like: bonus, stat: damage, amount: 1, provided: melee }
