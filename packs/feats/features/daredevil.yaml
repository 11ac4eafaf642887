type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Fearless
    icon: [lion, "#5b5a2e"]
    system:
      description: <p>Add 4 to Will saves against fear, and to whatever you roll against Intimidate.</p>
      effects:
        - like: bonus
          stat: checks
          amount: 4
          provided: using(againstIntimidate) || using(will) && using(frightfulPresence)
          bonusType: morale
        - like: option
          name: Against fear
          provided: using(will)
          effects: [{ modifier: will, amount: 4, bonusType: morale }]
  - name: Nip-Up
    icon: [jump-across, "#5b5a2e"]
    system:
      description: <p>Spring to your feet as a free action, which provokes no attack.</p>
      group: movement
      effects:
        - { negate: condition, name: prone }
  - name: Action Boost
    icon: [rocket, "#5b5a2e"]
    system:
      description: <p>Before a roll, spend a hero point to add 1d6 to it. You can still spend another on a reroll.</p>
      heroPoints: "1"
      effects:
        - like: option
          provided: using(attack) || using(check)
          effects: [{ modifier: checks, amount: 1d6, once: true, rounds: 1 }]
  - name: Adrenaline Rush
    icon: [heart-beats, "#5b5a2e"]
    system:
      description: <p>Spend a hero point to raise Strength, Dexterity or Constitution by 1d4+1, for a round per level in Daredevil. You are then Fatigued for 1d4+1 rounds. From the eighth level you can raise two, and are Fatigued for 1d6+2.</p>
      heroPoints: "1"
      duration: classLevel(daredevil)
      choices:
        raised:
          style: many
          total: "classLevel(daredevil) >= 8 ? 2 : 1"
          picked: strength
          options: { strength, dexterity, constitution }
      effects:
        - { modifier: str, amount: 1d4 + 1, when: strength }
        - { modifier: dex, amount: 1d4 + 1, when: dexterity }
        - { modifier: con, amount: 1d4 + 1, when: constitution }
        - trigger: expiry
          effects: [{ condition: fatigued, rounds: "classLevel(daredevil) >= 8 ? 1d6 + 2 : 1d4 + 1" }]
  - name: Delay Damage
    icon: [hourglass, "#5b5a2e"]
    system:
      description: <p>Once a day, put off the damage of one hit for a round per level in Daredevil.</p>
      uses: "1"
      effects:
        - like: reaction
          on: harming
          asks: true
          effects:
            - { negate: damage, most: incoming }
            - trigger: expiry
              when: using(lethal)
              rounds: classLevel(daredevil)
              effects: [{ damage: incoming, harm: lethal, damageType: physical }]
            - trigger: expiry
              when: "!using(lethal)"
              rounds: classLevel(daredevil)
              effects: [{ damage: incoming, harm: nonlethal, damageType: physical }]
  - name: Damage Threshold
    icon: [ribcage, "#5b5a2e"]
    system:
      description: <p>Add 1 to your Toughness saves.</p>
      effects:
        - { like: bonus, stat: toughness, amount: 1 }
