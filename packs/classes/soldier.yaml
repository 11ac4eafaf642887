name: Soldier
type: class
folder: Advanced
icon: [kevlar, "#8a3b2a"]
system:
  description: <p>Masters one weapon, and keeps a squad on target.</p>
  hitDie: 10
  attack: average
  defense: fair
  goodSaves: { fortitude: true, reflex: true }
  skillPoints: 5
  reputation: poor
  lastLevel: 10
  prerequisites: "baseAttack >= 3 && max(ranksIn(knowledge), ranksIn(knowledgeTactics)) >= 3 && hasFeat(personalFirearmsProficiency)"
  prerequisiteText: Base attack +3; Knowledge (tactics) 3 ranks; Personal Firearms Proficiency
  classSkills:
    [
      demolitions,
      drive,
      intimidate,
      jump,
      knowledge,
      navigate,
      notice,
      profession,
      survival,
      swim,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Advanced Firearms Proficiency,
      Archaic Weapons Proficiency,
      Armor Proficiency (light),
      Armor Proficiency (medium),
      Armor Proficiency (heavy),
      Brawl,
      Burst Fire,
      Cleave,
      Combat Reflexes,
      Exotic Firearms Proficiency,
      Exotic Melee Weapon Proficiency,
      Far Shot,
      Great Cleave,
      Improved Brawl,
      Improved Knockout Punch,
      Knockout Punch,
      Power Attack,
    ]
  gains:
    - { level: 1, name: Weapon Focus }
    - { level: 2, name: Weapon Specialization }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Tactical Aid }
    - { level: 5, name: Improved Critical }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Improved Reaction }
    - { level: 8, name: Greater Weapon Specialization }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Critical Strike }
