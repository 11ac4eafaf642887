name: Hinder
like: attackPower
icon: weight
system:
  description: <p>A ray that leaves its target heavy and clumsy for a few rounds. Each time, you pick what suffers, whether its attacks, its Defense, one ability, or the skills that rest on one ability.</p>
  action: standard
  energy: 2 * level
  duration: 1 + level
  range: 30 + 5 * level
  attack: touch
  save: fortitude
  choices:
    burden:
      name: Weakens
      options: { aim: Attacks, guard: Defense, training: One ability's skills, score: One ability }
    ability:
      requires: training || score
      options:
        strSkills: Strength
        dexSkills: Dexterity
        conSkills: Constitution
        intSkills: Intelligence
        wisSkills: Wisdom
        chaSkills: Charisma
  effects:
    - { modifier: attack, when: aim, amount: -level }
    - { modifier: defense, when: guard, amount: -level }
    - { modifier: $ability, when: training, amount: -2 * level }
    - { drain: str, when: score && strSkills, amount: level }
    - { drain: dex, when: score && dexSkills, amount: level }
    - { drain: con, when: score && conSkills, amount: level }
    - { drain: int, when: score && intSkills, amount: level }
    - { drain: wis, when: score && wisSkills, amount: level }
    - { drain: cha, when: score && chaSkills, amount: level }
