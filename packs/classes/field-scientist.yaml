name: Field Scientist
type: class
folder: Advanced
icon: [microscope, "#1f6470"]
system:
  description: <p>Takes the laboratory to where the trouble is.</p>
  hitDie: 8
  attack: poor
  defense: poor
  goodSaves: { fortitude: true, reflex: true }
  skillPoints: 7
  reputation: average
  lastLevel: 10
  prerequisites: "max(ranksIn(craft), ranksIn(craftChemical), ranksIn(craftElectronic)) >= 6 && max(ranksIn(knowledge), ranksIn(knowledgeEarthAndLifeSciences), ranksIn(knowledgePhysicalSciences), ranksIn(knowledgeTechnology)) >= 6 && ranksIn(research) >= 6"
  prerequisiteText: Craft (chemical or electronic) 6 ranks; Knowledge (earth and life sciences or physical sciences or technology) 6 ranks; Research 6 ranks
  classSkills:
    [
      computers,
      craft,
      decipherScript,
      demolitions,
      disableDevice,
      drive,
      investigate,
      knowledge,
      navigate,
      pilot,
      profession,
      research,
      search,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Archaic Weapons Proficiency,
      Attentive,
      Cautious,
      Combat Expertise,
      Educated,
      Gearhead,
      Personal Firearms Proficiency,
      Point Blank Shot,
      Renown,
      Studious,
    ]
  gains:
    - { level: 1, name: Smart Defense }
    - { level: 2, name: Scientific Improvisation }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Skill Mastery }
    - { level: 5, name: Minor Breakthrough }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Smart Survival }
    - { level: 8, name: Smart Weapon }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Major Breakthrough }
