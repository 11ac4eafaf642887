name: Smart
type: class
folder: Basic
icon: [brain, "#1f6470"]
system:
  description: <p>Knows a little about everything, and has the skill points to prove it.</p>
  hitDie: 6
  attack: poor
  defense: poor
  goodSaves: { will: true }
  skillPoints: 9
  reputation: good
  lastLevel: 10
  classSkills:
    [
      computers,
      craft,
      decipherScript,
      demolitions,
      disableDevice,
      forgery,
      investigate,
      knowledge,
      navigate,
      profession,
      repair,
      research,
      search,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents: [Savant, Linguist, Exploit Weakness, Plan, Trick]
  bonusFeats:
    [
      Builder,
      Cautious,
      Combat Expertise,
      Educated,
      Gearhead,
      Improved Disarm,
      Improved Trip,
      Iron Will,
      Lightning Reflexes,
      Meticulous,
      Studious,
      Vehicle Expert,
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
