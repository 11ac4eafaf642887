name: Strong
type: class
folder: Basic
icon: [strong, "#8a3b2a"]
system:
  description: <p>Wins by muscle, and hits more surely than anyone.</p>
  hitDie: 8
  attack: good
  defense: average
  goodSaves: { fortitude: true }
  skillPoints: 3
  reputation: poor
  lastLevel: 10
  classSkills:
    [
      climb,
      craft,
      handleAnimal,
      jump,
      knowledge,
      profession,
      repair,
      swim,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents:
    [
      Extreme Effort,
      Improved Extreme Effort,
      Advanced Extreme Effort,
      Ignore Hardness,
      Improved Ignore Hardness,
      Advanced Ignore Hardness,
      Melee Smash,
      Improved Melee Smash,
      Advanced Melee Smash,
    ]
  bonusFeats:
    [
      Animal Affinity,
      Archaic Weapons Proficiency,
      Athletic,
      Blind-Fight,
      Brawl,
      Cleave,
      Combat Martial Arts,
      Combat Reflexes,
      Great Cleave,
      Improved Brawl,
      Improved Combat Martial Arts,
      Power Attack,
      Weapon Focus,
    ]
  gains:
    - { level: 1, kind: talent }
    - { level: 2, kind: bonusFeat }
    - { level: 3, kind: talent }
    - { level: 4, kind: bonusFeat }
    - { level: 5, kind: talent }
    - { level: 6, kind: bonusFeat }
    - { level: 7, kind: talent }
    - { level: 8, kind: bonusFeat }
    - { level: 9, kind: talent }
    - { level: 10, kind: bonusFeat }
