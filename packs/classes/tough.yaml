name: Tough
type: class
folder: Basic
icon: [barbute, "#5b5a2e"]
system:
  description: <p>Has the most Health, to take hits or to burn on powers.</p>
  hitDie: 10
  attack: average
  defense: average
  goodSaves: { fortitude: true }
  skillPoints: 3
  reputation: average
  lastLevel: 10
  classSkills:
    [
      climb,
      concentration,
      craft,
      drive,
      intimidate,
      knowledge,
      notice,
      profession,
      ride,
      survival,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  startingFeats: [Simple Weapons Proficiency]
  talents:
    [
      Damage Reduction 1,
      Damage Reduction 2,
      Damage Reduction 3,
      Acid Resistance,
      Cold Resistance,
      Electricity Resistance,
      Fire Resistance,
      Sonic Resistance,
      Remain Conscious,
      Robust,
      Second Wind,
      Stamina,
    ]
  bonusFeats:
    [
      Alertness,
      Athletic,
      Brawl,
      Confident,
      Endurance,
      Great Fortitude,
      Improved Brawl,
      Improved Bull Rush,
      Improved Feint,
      Knockout Punch,
      Power Attack,
      Streetfighting,
      Toughness,
      Vehicle Expert,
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
