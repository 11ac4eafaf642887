name: Investigator
type: class
folder: Advanced
icon: [magnifying-glass, "#3f6b3a"]
system:
  description: <p>Knows who to ask, and when the answer is a lie.</p>
  hitDie: 6
  attack: average
  defense: fair
  goodSaves: { reflex: true, will: true }
  skillPoints: 5
  reputation: good
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(investigate) >= 6 && ranksIn(notice) >= 6 && ranksIn(senseMotive) >= 6"
  prerequisiteText: Base attack +2; Investigate 6 ranks; Notice 6 ranks; Sense Motive 6 ranks
  classSkills:
    [
      bluff,
      computers,
      disableDevice,
      drive,
      forgery,
      gatherInformation,
      intimidate,
      investigate,
      knowledge,
      notice,
      profession,
      research,
      search,
      senseMotive,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Advanced Firearms Proficiency,
      Armor Proficiency (light),
      Armor Proficiency (medium),
      Brawl,
      Defensive Martial Arts,
      Dodge,
      Double Tap,
      Educated,
      Knockout Punch,
      Personal Firearms Proficiency,
      Point Blank Shot,
    ]
  gains:
    - { level: 1, name: Profile }
    - { level: 2, name: Contact }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Nonlethal Force }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Discern Lie }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Sixth Sense }
