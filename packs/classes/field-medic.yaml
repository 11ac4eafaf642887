name: Field Medic
type: class
folder: Advanced
icon: [medical-pack, "#3f6b3a"]
system:
  description: <p>Keeps people alive under fire, and sometimes past it.</p>
  hitDie: 8
  attack: poor
  defense: fair
  goodSaves: { will: true }
  greatSaves: { fortitude: true }
  skillPoints: 5
  reputation: good
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(treatInjury) >= 6 && ranksIn(notice) >= 6 && hasFeat(surgery)"
  prerequisiteText: Base attack +2; Treat Injury 6 ranks; Notice 6 ranks; Surgery
  classSkills:
    [
      computers,
      concentration,
      craft,
      diplomacy,
      drive,
      knowledge,
      notice,
      pilot,
      profession,
      research,
      treatInjury,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Armor Proficiency (light),
      Armor Proficiency (medium),
      Cautious,
      Defensive Martial Arts,
      Dodge,
      Educated,
      Improved Initiative,
      Medical Expert,
      Personal Firearms Proficiency,
      Surface Vehicle Operation,
      Vehicle Expert,
    ]
  gains:
    - { level: 1, name: Medical Specialist }
    - { level: 2, name: Expert Healer }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Medical Mastery }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Minor Medical Miracle }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Medical Miracle }
