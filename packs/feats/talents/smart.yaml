type: feat
folder: Smart Talents
system: { category: talent }
entries:
  - name: Savant
    icon: [bookshelf, "#1f6470"]
    system:
      description: <p>Add your levels in Smart to one skill that goes by Intelligence.</p>
      tree: Research
      repeatable: true
      choices:
        skill: { when: learn, style: skill }
      effects:
        - { like: bonus, trait: $skill, amount: classLevel(smart) }
  - name: Linguist
    icon: [conversation, "#1f6470"]
    system:
      description: <p>You can get the gist of a language that you do not know, a minute or a page at a time. Add your levels in Smart to an Intelligence check for speech, or to Decipher Script for writing.</p>
      tree: Research
      prerequisites: ranksIn(languages) >= 3
      prerequisiteText: Three languages
      narration: The DC is 15 for a relative of one of your languages, 20 for any other, and 25 for one that is dead or unique.
      effects:
        - like: option
          provided: using(decipherScript) || using(int) && !using(skill)
          effects: [{ modifier: checks, amount: classLevel(smart) }]
  - name: Exploit Weakness
    icon: [archery-target, "#1f6470"]
    system:
      description: <p>Study a foe as a move action, with an Intelligence check against DC 15 to which you add your levels in Smart. For the rest of the fight, you attack them with Intelligence if that is better.</p>
      tree: Strategy
      prerequisites: featsIn(research) > 0
      prerequisiteText: A Research talent
      like: designation
      action: move
      duration: 100
      narration: You must have watched them fight for a round.
      effects:
        - roll: check
          by: user
          trait: int
          bonus: classLevel(smart)
          dc: 15
          success:
            - modifier: attack
              amount: "max(0, int - (melee ? str : dex))"
              provided: melee || ranged
              to: user
              versus: target
  - name: Plan
    icon: [treasure-map, "#1f6470"]
    system:
      description: <p>Take a minute to lay a plan, with an Intelligence check to which you add your levels in Smart. You and the allies around you add 1 to attacks and skills for a 10, 2 for a 15 and 3 for a 25. After three rounds, the bonus drops by 1 each round.</p>
      tree: Strategy
      prerequisites: featsIn(research) > 0
      prerequisiteText: A Research talent
      minutes: 1
      shape: circle
      size: 30
      affects: allies
      friendly: true
      spoken: true
      effects:
        - { roll: check, to: user, trait: int, bonus: classLevel(smart), dc: 10 }
        - { modifier: [attack, skills], amount: 1, when: check >= 10, bonusType: stacking, rounds: 3 }
        - { modifier: [attack, skills], amount: 1, when: check >= 15, bonusType: stacking, rounds: 4 }
        - { modifier: [attack, skills], amount: 1, when: check >= 25, bonusType: stacking, rounds: 5 }
  - name: Trick
    icon: [card-joker, "#1f6470"]
    system:
      description: <p>Spend a full round baffling someone within 30 feet. Make an Intelligence check against DC 15, adding your levels in Smart. They must then make a Will save or be Dazed for a round. Nobody falls for it twice in an encounter.</p>
      tree: Strategy
      prerequisites: featsIn(research) > 0
      prerequisiteText: A Research talent
      action: full
      reach: ranged
      range: 30
      spoken: true
      dc: 10 + classLevel(smart) + max(0, int)
      several: true
      effects:
        - { roll: check, to: user, trait: int, bonus: classLevel(smart), dc: 15 }
        - kind: roll
          when: check >= 15 && hearsUser && targetIntScore >= 3 && !immuneTo(mind) && !has(wary)
          save: will
          failure: [{ condition: dazed, rounds: 1 }]
        - { kind: grant, name: Wary, rounds: 100 }
