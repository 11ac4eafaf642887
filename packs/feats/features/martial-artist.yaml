type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Living Weapon
    icon: [black-belt, "#8a3b2a"]
    system:
      description: <p>Your unarmed attacks deal 1d6. That becomes 1d8 at the fourth level of Martial Artist, and 1d10 at the eighth.</p>
      narration: You can strike with your hands full, and neither hand is your off hand.
      effects:
        - like: bonus
          stat: damageDie
          amount: "classLevel(martialArtist) >= 8 ? 10 : classLevel(martialArtist) >= 4 ? 8 : 6"
          provided: using(unarmed)
  - name: Flying Kick
    icon: [high-kick, "#8a3b2a"]
    system:
      description: <p>An unarmed attack that ends a charge adds your levels in Martial Artist to its damage.</p>
      effects:
        - like: bonus
          stat: damage
          amount: classLevel(martialArtist)
          provided: using(unarmed) && using(charge)
  - name: Iron Fist
    icon: [punch-blast, "#8a3b2a"]
    system:
      description: <p>When an unarmed attack hits, you may spend a hero point to add 1d6 to its damage. At the tenth level of Martial Artist, the same roll adds to every hit until your next turn.</p>
      heroPoints: "1"
      effects:
        - like: reaction
          on: hitting
          provided: using(unarmed)
          asks: true
          effects:
            - { modifier: damage, amount: 1d6, when: classLevel(martialArtist) < 10 }
            - { modifier: damage, amount: 1d6, when: classLevel(martialArtist) >= 10, to: bearer, rounds: 1 }
  - name: Flurry of Blows
    icon: [boxing-glove-surprise, "#8a3b2a"]
    system:
      description: <p>In a full attack with bare hands and no armor, strike once more at your best bonus. All your attacks are 2 lower until your next turn.</p>
      effects:
        - like: option
          provided: using(unarmed) && !armorWeight && using(fullAttack)
          effects: [{ modifier: extraAttacks, amount: 1 }, { modifier: attack, amount: -2, rounds: 1 }]
