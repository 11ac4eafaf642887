name: Adventurer
type: occupation
icon: [compass, "#6b4f2a"]
system:
  description: <p>Goes where the map gives out, for pay or for the view.</p>
  prerequisiteText: Age 15 or more
  skillCount: 2
  skills:
    [
      bluff,
      climb,
      demolitions,
      disableDevice,
      drive,
      escapeArtist,
      intimidate,
      jump,
      knowledge,
      notice,
      pilot,
      ride,
      stealth,
      survival,
      swim,
      treatInjury,
    ]
  bonusFeats: [Archaic Weapons Proficiency, Brawl, Personal Firearms Proficiency]
  wealth: 1
