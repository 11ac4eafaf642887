name: Bodyguard
type: class
folder: Advanced
icon: [guards, "#5b5a2e"]
system:
  description: <p>Stands between someone and whatever is coming for them.</p>
  hitDie: 12
  attack: average
  defense: fair
  goodSaves: { fortitude: true }
  greatSaves: { reflex: true }
  skillPoints: 3
  reputation: average
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(concentration) >= 6 && ranksIn(intimidate) >= 6 && hasFeat(personalFirearmsProficiency)"
  prerequisiteText: Base attack +2; Concentration 6 ranks; Intimidate 6 ranks; Personal Firearms Proficiency
  classSkills:
    [
      concentration,
      disguise,
      drive,
      forgery,
      gatherInformation,
      intimidate,
      knowledge,
      notice,
      profession,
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
      Attentive,
      Combat Expertise,
      Combat Reflexes,
      Double Tap,
      Improved Brawl,
      Improved Feint,
      Improved Knockout Punch,
      Knockout Punch,
      Precise Shot,
      Quick Draw,
      Quick Reload,
      Streetfighting,
      Vehicle Expert,
    ]
  gains:
    - { level: 1, name: Harm's Way }
    - { level: 2, name: Combat Sense }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Sudden Action }
    - { level: 5, name: Improved Charge }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Defensive Strike }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Blanket Protection }
