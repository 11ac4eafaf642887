type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Close Combat Shot
    icon: [pistol-gun, "#4a4f8c"]
    system:
      description: <p>Firing a gun that you can hold in one hand provokes no attack.</p>
      effects:
        - like: bonus
          stat: unprovoking
          amount: 1
          provided: using(attack) && using(firearm) && !using(twoHanded)
  - name: Defensive Position
    icon: [brick-wall, "#4a4f8c"]
    system:
      description: <p>Any cover is worth 2 more to your Defense and your Reflex saves.</p>
      effects: [{ like: bonus, stat: [defense, reflex], amount: 2, provided: using(cover) }]
  - name: Lightning Shot
    icon: [crossed-pistols, "#4a4f8c"]
    system:
      description: <p>In a full attack with a personal firearm, shoot once more at your best bonus. All your attacks are 2 lower until your next turn.</p>
      effects:
        - like: option
          provided: using(personalFirearms) && using(fullAttack)
          effects: [{ modifier: extraAttacks, amount: 1 }, { modifier: attack, amount: -2, rounds: 1 }]
  - name: Sharp-Shooting
    icon: [eye-target, "#4a4f8c"]
    system:
      description: <p>Cover is worth 2 less against your personal firearms.</p>
      effects:
        - { like: bonus, stat: attack, amount: 2, provided: using(personalFirearms) && using(cover) }
  - name: Greater Weapon Focus
    icon: [target-shot, "#4a4f8c"]
    system:
      description: <p>Add 1 more to attacks with the gun of your Weapon Focus.</p>
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - { like: bonus, stat: attack, amount: 1, provided: using($weapon), bonusType: competence }
  - name: Bullseye
    icon: [headshot, "#4a4f8c"]
    system:
      description: <p>When you hit with the gun of your Weapon Focus, you may spend a hero point to add 3d6 to the damage.</p>
      heroPoints: "1"
      choices:
        weapon: { when: learn, style: weapon }
      effects:
        - like: reaction
          on: hitting
          provided: using($weapon)
          asks: true
          effects: [{ modifier: damage, amount: 3d6 }]
