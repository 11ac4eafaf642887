name: Gunslinger
type: class
folder: Advanced
icon: [revolver, "#4a4f8c"]
system:
  description: <p>Draws first, and shoots as well at arm's length as across a deck.</p>
  hitDie: 10
  attack: average
  defense: fair
  goodSaves: { reflex: true, will: true }
  skillPoints: 5
  reputation: average
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(sleightOfHand) >= 6 && ranksIn(acrobatics) >= 6 && hasFeat(personalFirearmsProficiency)"
  prerequisiteText: Base attack +2; Sleight of Hand 6 ranks; Acrobatics 6 ranks; Personal Firearms Proficiency
  classSkills:
    [
      acrobatics,
      bluff,
      demolitions,
      drive,
      escapeArtist,
      gamble,
      intimidate,
      knowledge,
      notice,
      profession,
      ride,
      sleightOfHand,
      stealth,
      survival,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Advanced Firearms Proficiency,
      Advanced Two-Weapon Fighting,
      Burst Fire,
      Dead Aim,
      Double Tap,
      Far Shot,
      Improved Two-Weapon Fighting,
      Precise Shot,
      Quick Draw,
      Quick Reload,
      Shot on the Run,
      Skip Shot,
      Strafe,
      Two-Weapon Fighting,
    ]
  gains:
    - { level: 1, name: Close Combat Shot }
    - { level: 2, name: Weapon Focus }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Defensive Position }
    - { level: 5, name: Lightning Shot }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Sharp-Shooting }
    - { level: 8, name: Greater Weapon Focus }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Bullseye }
