type: feat
folder: Fast Talents
system: { category: talent }
entries:
  - name: Evasion
    icon: [avoidance, "#4a4f8c"]
    system:
      description: <p>Where a Reflex save would halve damage, making it spares you all of it. This needs light armor or none.</p>
      tree: Defensive
      effects:
        - { like: bonus, stat: evasion, amount: 1, when: armorWeight <= 1 }
  - name: Uncanny Dodge 1
    icon: [awareness, "#4a4f8c"]
    system:
      description: <p>You keep your Dexterity bonus to Defense when caught unready, or attacked from hiding.</p>
      tree: Defensive
      prerequisites: (hasFeat(evasion) || hasFeat(improvedEvasion))
      prerequisiteText: Evasion
      effects:
        - { grant: alert, passive: true }
  - name: Uncanny Dodge 2
    icon: [surrounded-shield, "#4a4f8c"]
    system:
      description: <p>Foes on both sides of you gain nothing by it. You cannot be flanked.</p>
      tree: Defensive
      prerequisites: (hasFeat(evasion) || hasFeat(improvedEvasion)) && hasFeat(uncannyDodge1)
      prerequisiteText: Evasion; Uncanny Dodge 1
      effects:
        - { grant: immunity, passive: true, name: flanking }
  - name: Defensive Roll
    icon: [acrobatic, "#4a4f8c"]
    system:
      description: <p>When a blow would take the last of your Health, spend a hero point to roll with it. A Reflex save against the damage halves it.</p>
      tree: Defensive
      prerequisites: (hasFeat(evasion) || hasFeat(improvedEvasion)) && hasFeat(uncannyDodge1)
      prerequisiteText: Evasion; Uncanny Dodge 1
      heroPoints: "1"
      effects:
        - like: reaction
          on: harming
          provided: incoming >= health && !area && !has(immobile)
          asks: true
          effects:
            - kind: roll
              save: reflex
              dc: incoming
              success: [{ negate: damage, most: ceil(incoming / 2) }]
  - name: Opportunist
    icon: [backstab, "#4a4f8c"]
    system:
      description: <p>Once a round, when someone else hurts a foe of yours in melee, you may spend a hero point to make your attack of opportunity on that foe.</p>
      tree: Defensive
      prerequisites: (hasFeat(evasion) || hasFeat(improvedEvasion))
      prerequisiteText: Evasion
      heroPoints: "1"
      effects:
        - like: reaction
          on: opening
          asks: true
          every: 1
          effects: [{ kind: strike, to: other, opportunity: true }]
  - name: Increased Speed
    icon: [walking-boot, "#4a4f8c"]
    system:
      description: <p>You move 5 feet further with each move action.</p>
      tree: Increased Speed
      effects:
        - { like: bonus, stat: speedFeet, amount: 5 }
  - name: Improved Increased Speed
    icon: [running-shoe, "#4a4f8c"]
    system:
      description: <p>You move 10 feet further with each move action in all.</p>
      tree: Increased Speed
      prerequisites: hasFeat(increasedSpeed)
      prerequisiteText: Increased Speed
      effects:
        - { like: bonus, stat: speedFeet, amount: 5 }
  - name: Advanced Increased Speed
    icon: [wingfoot, "#4a4f8c"]
    system:
      description: <p>You move 15 feet further with each move action in all.</p>
      tree: Increased Speed
      prerequisites: hasFeat(increasedSpeed) && hasFeat(improvedIncreasedSpeed)
      prerequisiteText: Increased Speed; Improved Increased Speed
      effects:
        - { like: bonus, stat: speedFeet, amount: 5 }
