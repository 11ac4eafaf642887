type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Jury-Rig
    icon: [monkey-wrench, "#1f6470"]
    system:
      description: <p>Add 2 to Repair for a stopgap, or 4 from the seventh level of Techie.</p>
      effects:
        - like: option
          provided: using(repair)
          effects: [{ modifier: repair, amount: "classLevel(techie) >= 7 ? 4 : 2", bonusType: competence }]
  - name: Extreme Machine
    icon: [gear-hammer, "#1f6470"]
    system:
      description: <p>Spend a hero point and an hour to push a ranged weapon past its limits, for a minute per level in Techie. A Craft check against DC 15, 20 or 25 adds 1, 2 or 3 to its damage. Against DC 15 or 25 it adds 5 or 10 feet to its range increment. It may need repair afterward.</p>
      heroPoints: "1"
      minutes: 60
      duration: 10 * classLevel(techie)
      values: { extraDamage: damage1 + 2 * damage2 + 3 * damage3, extraRange: 5 * range5 + 10 * range10 }
      choices:
        weapon: { style: weapon }
        tuning:
          options:
            damage1: { name: +1 damage, value: 15 }
            damage2: { name: +2 damage, value: 20 }
            damage3: { name: +3 damage, value: 25 }
            range5: { name: +5 feet of range increment, value: 15 }
            range10: { name: +10 feet of range increment, value: 25 }
      narration: The same DCs add 1, 2 or 3 to the bonus of an electronic device. For a vehicle, DC 20 adds 1 to initiative, and DC 25 or 30 adds 1 or 2 to maneuver.
      effects:
        - roll: check
          trait: craft
          dc: tuning
          success:
            - { modifier: damage, amount: extraDamage, provided: ranged && using($weapon), when: extraDamage }
            - { modifier: increment, amount: extraRange, when: extraRange }
            - trigger: expiry
              effects:
                - roll: random
                  dice: 1d100
                  success:
                    - tell: The weapon needs repair before it is used again.
                      when: result <= 25 * extraDamage + 5 * extraRange
  - name: Build Robot
    icon: [vintage-robot, "#1f6470"]
    system:
      description: <p>You can build a Tiny or Diminutive robot, and use one of your skills through it by remote control. Only one of yours can be active.</p>
      narration: The GM makes it as a construct. For a Tiny or a Diminutive one, the parts have a purchase DC of 15 or 18, the frame a Craft DC of 12 or 15, and the wiring one of 15 or 20. Legs, arms, sensors and range add to those. Programming is Computers against 20 + the ranks given.
  - name: Mastercraft
    icon: [anvil-impact, "#1f6470"]
    system:
      description: <p>You can make electronic or mechanical things that are 1 better than usual, in twice the time. At the eighth and the tenth levels of Techie, add 1 more or take up the other craft. The check is 3, 5 or 10 harder for +1, +2 or +3.</p>
      narration: Add the bonus to the purchase DC of the parts, and write it on the finished item.
      effects:
        - like: option
          provided: using(craft)
          most: 1 + (classLevel(techie) >= 8) + (classLevel(techie) >= 10)
          effects: [{ modifier: craft, amount: "chosen > 2 ? -10 : chosen > 1 ? -5 : -3" }]
