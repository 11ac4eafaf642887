type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Smart Defense
    icon: [brain, "#1f6470"]
    system:
      description: <p>Add your Intelligence bonus to Defense, whenever you can add Dexterity.</p>
      effects:
        - { like: bonus, stat: defense, amount: "max(0, int)", bonusType: dodge }
  - name: Scientific Improvisation
    icon: [fizzing-flask, "#1f6470"]
    system:
      description: <p>Spend a hero point and a full round to make a tool or device from odds and ends. It takes a Craft check against 5 + the real thing's purchase DC, and works for a round per level in Field Scientist.</p>
      heroPoints: "1"
      action: full
      choices:
        price: { name: Purchase DC, style: number, total: 60, picked: 10 }
      narration: The GM hands over the item, which must be one that can be used more than once.
      effects:
        - roll: check
          trait: craft
          dc: 5 + price
          success: [{ tell: "It will work for {classLevel(fieldScientist)} rounds." }]
  - name: Minor Breakthrough
    icon: [light-bulb, "#1f6470"]
    system:
      description: <p>A discovery has made your name in one science. Use this once to raise your Wealth by 3.</p>
      uses: "1"
      per: ever
      narration: Add 2 to Reputation checks made by those who have a rank in that science.
      effects:
        - { resource: wealth, amount: 3 }
  - name: Smart Survival
    icon: [shield-echoes, "#1f6470"]
    system:
      description: <p>Spend a hero point to take 5 off the damage of one hit.</p>
      heroPoints: "1"
      effects: [{ like: reaction, on: harming, asks: true, effects: [{ negate: damage, most: 5 }] }]
  - name: Smart Weapon
    icon: [ray-gun, "#1f6470"]
    system:
      description: <p>With one weapon that you hold in one hand, you attack with Intelligence if that is better.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: attack, amount: "max(0, int - (melee ? str : dex))", provided: using($weapon) }
  - name: Major Breakthrough
    icon: [atom, "#1f6470"]
    system:
      description: <p>Every scientist knows your work. Use this once to raise your Wealth by 3.</p>
      uses: "1"
      per: ever
      narration: Add 2 more to Reputation checks made by those who have a rank in any science.
      effects:
        - { resource: wealth, amount: 3 }
