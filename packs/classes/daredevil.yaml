name: Daredevil
type: class
folder: Advanced
icon: [parachute, "#5b5a2e"]
system:
  description: <p>Takes the fall that nobody else would, and gets up.</p>
  hitDie: 10
  attack: poor
  defense: high
  greatSaves: { fortitude: true }
  skillPoints: 5
  reputation: average
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(concentration) >= 6 && ranksIn(drive) >= 6 && hasFeat(endurance)"
  prerequisiteText: Base attack +2; Concentration 6 ranks; Drive 6 ranks; Endurance
  classSkills:
    [
      acrobatics,
      climb,
      concentration,
      demolitions,
      drive,
      escapeArtist,
      intimidate,
      jump,
      knowledge,
      notice,
      perform,
      pilot,
      profession,
      ride,
      swim,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Acrobatic,
      Armor Proficiency (light),
      Armor Proficiency (medium),
      Athletic,
      Brawl,
      Cautious,
      Dodge,
      Force Stop,
      Improved Brawl,
      Improved Damage Threshold,
      Improved Knockout Punch,
      Knockout Punch,
      Mobility,
      Nimble,
      Spring Attack,
      Streetfighting,
      Surface Vehicle Operation,
      Toughness,
      Vehicle Dodge,
      Vehicle Expert,
    ]
  gains:
    - { level: 1, name: Fearless }
    - { level: 2, name: Nip-Up }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Action Boost }
    - { level: 5, name: Adrenaline Rush }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Delay Damage }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Damage Threshold }
