name: Negotiator
type: class
folder: Advanced
icon: [shaking-hands, "#863c6e"]
system:
  description: <p>Ends fights with words, and starts them among others.</p>
  hitDie: 8
  attack: average
  defense: poor
  goodSaves: { fortitude: true }
  greatSaves: { will: true }
  skillPoints: 5
  reputation: good
  lastLevel: 10
  prerequisites: "ranksIn(bluff) >= 6 && ranksIn(diplomacy) >= 6 && hasFeat(alertness)"
  prerequisiteText: Bluff 6 ranks; Diplomacy 6 ranks; Alertness
  classSkills:
    [
      bluff,
      computers,
      diplomacy,
      drive,
      gamble,
      gatherInformation,
      intimidate,
      investigate,
      knowledge,
      notice,
      profession,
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
      Confident,
      Dead Aim,
      Deceptive,
      Educated,
      Far Shot,
      Iron Will,
      Personal Firearms Proficiency,
      Trustworthy,
    ]
  gains:
    - { level: 1, name: Conceal Motive }
    - { level: 2, name: React First }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Talk Down }
    - { level: 5, name: No Sweat }
    - { level: 6, kind: bonusFeat }
    - { level: 8, name: Sow Distrust }
    - { level: 9, kind: bonusFeat }
