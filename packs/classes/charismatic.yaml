name: Charismatic
type: class
folder: Basic
icon: [public-speaker, "#863c6e"]
system:
  description: <p>Talks a way in, and usually a way out.</p>
  hitDie: 6
  attack: poor
  defense: poor
  goodSaves: { fortitude: true, reflex: true }
  skillPoints: 7
  reputation: great
  lastLevel: 10
  classSkills:
    [
      bluff,
      craft,
      diplomacy,
      disguise,
      gatherInformation,
      handleAnimal,
      intimidate,
      knowledge,
      perform,
      profession,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents: [Charm, Favor, Captivate, Fast-Talk, Dazzle, Taunt, Coordinate, Inspiration, Greater Inspiration]
  bonusFeats:
    [
      Agile Riposte,
      Creative,
      Deceptive,
      Dodge,
      Frightful Presence,
      Iron Will,
      Lightning Reflexes,
      Low Profile,
      Point Blank Shot,
      Renown,
      Trustworthy,
      Windfall,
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
