name: Personality
type: class
folder: Advanced
icon: [star-struck, "#863c6e"]
system:
  description: <p>Has a famous face, and knows which doors it opens.</p>
  hitDie: 6
  attack: poor
  defense: poor
  goodSaves: { fortitude: true, reflex: true }
  skillPoints: 5
  reputation: great
  lastLevel: 10
  prerequisites: "ranksIn(diplomacy) >= 6 && ranksIn(anyPerform) >= 6 && hasFeat(renown)"
  prerequisiteText: Diplomacy 6 ranks; Perform (any one) 6 ranks; Renown
  classSkills:
    [bluff, craft, diplomacy, knowledge, perform, profession, spellcraft, telepathicMastery, weaponsTraining]
  bonusFeats:
    [
      Alertness,
      Animal Affinity,
      Combat Expertise,
      Confident,
      Creative,
      Deceptive,
      Defensive Martial Arts,
      Educated,
      Trustworthy,
    ]
  gains:
    - { level: 1, name: Unlimited Access }
    - { level: 2, name: Bonus Class Skill }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Royalty }
    - { level: 5, name: Winning Smile }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Bonus Class Skill }
    - { level: 8, name: Royalty }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Compelling Performance }
