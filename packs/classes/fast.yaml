name: Fast
type: class
folder: Basic
icon: [run, "#4a4f8c"]
system:
  description: <p>Is somewhere else when the blow lands.</p>
  hitDie: 8
  attack: average
  defense: good
  goodSaves: { reflex: true }
  skillPoints: 5
  reputation: average
  lastLevel: 10
  classSkills:
    [
      acrobatics,
      craft,
      drive,
      escapeArtist,
      knowledge,
      pilot,
      profession,
      ride,
      sleightOfHand,
      stealth,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents:
    [
      Evasion,
      Uncanny Dodge 1,
      Uncanny Dodge 2,
      Defensive Roll,
      Opportunist,
      Increased Speed,
      Improved Increased Speed,
      Advanced Increased Speed,
    ]
  bonusFeats:
    [
      Acrobatic,
      Combat Expertise,
      Combat Throw,
      Defensive Martial Arts,
      Double Tap,
      Elusive Target,
      Focused,
      Improved Disarm,
      Mobility,
      Personal Firearms Proficiency,
      Point Blank Shot,
      Stealthy,
      Weapon Finesse,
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
