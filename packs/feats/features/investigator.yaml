type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Profile
    icon: [files, "#3f6b3a"]
    system:
      description: <p>Gather Information against DC 15 gets a description of a suspect from witnesses. Investigate against DC 15 at the scene adds their methods. After that, add 2 to skills that you use to track them down.</p>
      narration: The GM says whether the profile has been made.
      effects:
        - like: option
          name: On the profiled suspect
          provided: using(skill)
          effects: [{ modifier: skills, amount: 2 }]
  - name: Contact
    icon: [smartphone, "#3f6b3a"]
    system:
      description: <p>You know someone who will find things out or do a job for you, once a week. You gain a better placed one at the fifth level of Investigator, and another at the eighth.</p>
      narration: The GM makes up each contact. One from the streets wants paying, at a purchase DC of 10, 15 or 20, and an expert at 10 + their ranks.
  - name: Nonlethal Force
    icon: [handcuffs, "#3f6b3a"]
    system:
      description: <p>You can pull the blow of any weapon, so that its damage is nonlethal, at no cost to the attack.</p>
      effects:
        - like: option
          provided: using(attack) && using(weapon) && !using(unarmed)
          effects: [{ modifier: nonlethal, amount: 1 }]
  - name: Discern Lie
    icon: [magnifying-glass, "#3f6b3a"]
    system:
      description: <p>Watch someone as they speak. If your Sense Motive reaches 10 and beats their Bluff, you can tell whether they are lying on purpose.</p>
      reach: ranged
      mental: true
      narration: The GM says whether it was. You do not learn the truth.
      effects:
        - roll: opposed
          userTrait: senseMotive
          trait: bluff
          failure: [{ tell: You can tell whether that was a lie., when: result >= 10 }]
  - name: Sixth Sense
    icon: [sherlock-holmes, "#3f6b3a"]
    system:
      description: <p>When you spend a hero point to reroll Gather Information, Investigate, Notice, Research or Search, add 1d6.</p>
      effects:
        - like: bonus
          stat: rerollDice
          amount: 1
          provided: using(gatherInformation) || using(investigate) || using(notice) || using(research) || using(search)
