name: Dedicated
type: class
folder: Basic
icon: [meditation, "#3f6b3a"]
system:
  description: <p>Sees clearly and holds firm in body and mind.</p>
  hitDie: 6
  attack: average
  defense: average
  goodSaves: { fortitude: true, will: true }
  skillPoints: 5
  reputation: good
  lastLevel: 10
  classSkills:
    [
      craft,
      gamble,
      investigate,
      knowledge,
      notice,
      profession,
      senseMotive,
      survival,
      treatInjury,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents:
    [
      Empathy,
      Improved Aid Another,
      Intuition,
      Healing Knack,
      Healing Touch 1,
      Healing Touch 2,
      Skill Emphasis,
      Aware,
      Faith,
      Cool Under Pressure,
    ]
  bonusFeats:
    [
      Advanced Firearms Proficiency,
      Alertness,
      Archaic Weapons Proficiency,
      Attentive,
      Blind-Fight,
      Deceptive,
      Educated,
      Far Shot,
      Iron Will,
      Medical Expert,
      Meticulous,
      Surgery,
      Track,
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
