name: Martial Artist
type: class
folder: Advanced
icon: [high-kick, "#8a3b2a"]
system:
  description: <p>Is armed for as long as they have hands and feet.</p>
  hitDie: 8
  attack: good
  defense: high
  greatSaves: { reflex: true }
  skillPoints: 3
  reputation: poor
  lastLevel: 10
  prerequisites: "baseAttack >= 3 && ranksIn(jump) >= 3 && hasFeat(combatMartialArts) && hasFeat(defensiveMartialArts)"
  prerequisiteText: Base attack +3; Jump 3 ranks; Combat Martial Arts; Defensive Martial Arts
  classSkills:
    [
      acrobatics,
      climb,
      escapeArtist,
      intimidate,
      jump,
      knowledge,
      notice,
      perform,
      profession,
      stealth,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Acrobatic,
      Advanced Combat Martial Arts,
      Archaic Weapons Proficiency,
      Combat Reflexes,
      Combat Throw,
      Elusive Target,
      Exotic Melee Weapon Proficiency,
      Improved Combat Throw,
      Improved Combat Martial Arts,
      Unbalance Opponent,
    ]
  gains:
    - { level: 1, name: Living Weapon }
    - { level: 2, name: Flying Kick }
    - { level: 3, kind: bonusFeat }
    - { level: 5, name: Iron Fist }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Flurry of Blows }
    - { level: 9, kind: bonusFeat }
