type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Conceal Motive
    icon: [domino-mask, "#863c6e"]
    system:
      description: <p>Add your levels in Negotiator to whatever you roll against Sense Motive.</p>
      effects:
        - { like: bonus, stat: checks, amount: classLevel(negotiator), provided: using(againstSenseMotive) }
  - name: React First
    icon: [sands-of-time, "#863c6e"]
    system:
      description: <p>If a parley that you are part of turns into a fight, you take one move or standard action before anyone rolls initiative.</p>
      narration: The GM lets you act, or starts the fight with a surprise round that is yours alone.
  - name: Talk Down
    icon: [peace-dove, "#863c6e"]
    system:
      description: <p>Spend a full round calming a foe within 15 feet. Unless they make a Will save, they turn indifferent and stop fighting until they are attacked. From the seventh level of Negotiator you can calm as many as your Charisma bonus, and at the tenth all within 30 feet.</p>
      action: full
      reach: ranged
      range: "classLevel(negotiator) >= 10 ? 30 : 15"
      spoken: true
      dc: 10 + classLevel(negotiator) + max(0, cha)
      targets: "classLevel(negotiator) >= 10 ? 100 : classLevel(negotiator) >= 7 ? max(1, cha) : 1"
      duration: 100
      several: true
      effects:
        - kind: roll
          when: "!immuneTo(mind) && hearsUser"
          save: will
          failure:
            - { modifier: attitude, amount: "max(0, 0 - targetAttitude)" }
            - { condition: influenced, course: defend, tied: true }
            - { trigger: targeted, provided: "!telepathic", effects: [{ negate: own }] }
  - name: No Sweat
    icon: [sunglasses, "#863c6e"]
    system:
      description: <p>When you spend a hero point on a reroll, roll one more die and keep the best.</p>
      effects:
        - { like: bonus, stat: rerollTries, amount: 1 }
  - name: Sow Distrust
    icon: [snake-tongue, "#863c6e"]
    system:
      description: <p>Spend a full round turning someone against a person whom you name. Each Will save that they fail worsens their attitude to that person by a step. One that they make is proof against you for a day.</p>
      action: full
      reach: ranged
      spoken: true
      dc: 10 + classLevel(negotiator) + max(0, cha)
      several: true
      narration: The GM keeps track of that attitude. At hostile, they attack.
      effects:
        - kind: roll
          when: "!ally && !has(trusting) && !immuneTo(mind) && hearsUser"
          save: will
          failure: [{ tell: Their attitude to the one you named worsens by a step. }]
          success: [{ kind: grant, name: Trusting, rounds: 14400 }]
