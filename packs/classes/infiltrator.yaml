name: Infiltrator
type: class
folder: Advanced
icon: [hooded-figure, "#4a4f8c"]
system:
  description: <p>Gets in, takes stock, and leaves no sign of the visit.</p>
  hitDie: 8
  attack: poor
  defense: high
  greatSaves: { reflex: true }
  skillPoints: 7
  reputation: good
  lastLevel: 10
  prerequisites: "baseAttack >= 2 && ranksIn(stealth) >= 6"
  prerequisiteText: Base attack +2; Stealth 6 ranks
  classSkills:
    [
      acrobatics,
      climb,
      disableDevice,
      disguise,
      escapeArtist,
      investigate,
      jump,
      knowledge,
      notice,
      profession,
      search,
      sleightOfHand,
      stealth,
      spellcraft,
      telepathicMastery,
      weaponsTraining,
    ]
  bonusFeats:
    [
      Acrobatic,
      Alertness,
      Armor Proficiency (light),
      Athletic,
      Attentive,
      Brawl,
      Cautious,
      Defensive Martial Arts,
      Dodge,
      Elusive Target,
      Meticulous,
      Mobility,
      Nimble,
      Renown,
      Run,
      Stealthy,
    ]
  gains:
    - { level: 1, name: Sweep }
    - { level: 2, name: Improvised Implements }
    - { level: 3, kind: bonusFeat }
    - { level: 4, name: Improved Evasion }
    - { level: 5, name: Skill Mastery }
    - { level: 6, kind: bonusFeat }
    - { level: 7, name: Improvised Weapon Damage }
    - { level: 8, name: Improved Sweep }
    - { level: 9, kind: bonusFeat }
    - { level: 10, name: Without a Trace }
