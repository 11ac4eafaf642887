name: Hinder
like: attackPower
icon: [weight, "#b0441a"]
system:
  description: <p>A ray that leaves its target heavy and clumsy for a few rounds. Each time, you pick what suffers, whether its attacks, its Defense, one ability, or the skills that rest on one ability.</p>
  action: standard
  energy: 2 * level
  duration: 1 + level
  range: 30 + 5 * level
  attack: touch
  save: fortitude
  choices:
    - id: burden
      name: Weakens
      options:
        - { id: aim, name: Attacks }
        - { id: guard, name: Defense }
        - { id: training, name: One ability's skills }
        - { id: score, name: One ability }
    - id: ability
      requires: training || score
      options:
        - { id: strSkills, name: Strength }
        - { id: dexSkills, name: Dexterity }
        - { id: conSkills, name: Constitution }
        - { id: intSkills, name: Intelligence }
        - { id: wisSkills, name: Wisdom }
        - { id: chaSkills, name: Charisma }
  effects:
    - { kind: modifier, when: aim, stat: attack, amount: -level }
    - { kind: modifier, when: guard, stat: defense, amount: -level }
    - { kind: modifier, when: training, stat: $ability, amount: -2 * level }
    - { kind: drain, when: score && strSkills, trait: str, amount: level }
    - { kind: drain, when: score && dexSkills, trait: dex, amount: level }
    - { kind: drain, when: score && conSkills, trait: con, amount: level }
    - { kind: drain, when: score && intSkills, trait: int, amount: level }
    - { kind: drain, when: score && wisSkills, trait: wis, amount: level }
    - { kind: drain, when: score && chaSkills, trait: cha, amount: level }
