name: Techie
type: class
folder: Advanced
icon: [tinker, "#1f6470"]
system:
  description: <p>Gets more out of a machine than its maker put in.</p>
  hitDie: 6
  attack: poor
  defense: fair
  greatSaves: { will: true }
  skillPoints: 7
  reputation: average
  lastLevel: 10
  prerequisites: "ranksIn(computers) >= 6 && max(ranksIn(craft), ranksIn(craftElectronic), ranksIn(craftMechanical)) >= 6 && ranksIn(disableDevice) >= 6"
  prerequisiteText: Computers 6 ranks; Craft (electronic or mechanical) 6 ranks; Disable Device 6 ranks
  classSkills:
    [
      computers,
      craft,
      demolitions,
      disableDevice,
      drive,
      knowledge,
      navigate,
      notice,
      profession,
      repair,
      research,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Builder,
      Cautious,
      Combat Expertise,
      Educated,
      Gearhead,
      Personal Firearms Proficiency,
      Point Blank Shot,
      Studious,
    ]
  gains:
    - { level: 1, name: Jury-Rig }
    - { level: 2, name: Extreme Machine }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Build Robot }
    - { level: 5, name: Mastercraft }
    - { level: 6, kind: bonusFeat }
    - { level: 9, kind: bonusFeat }
