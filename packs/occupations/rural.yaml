name: Rural
type: occupation
icon: [wheat, "#6b4f2a"]
system:
  description: <p>Grew up a long way from the nearest help.</p>
  prerequisiteText: Age 15 or more
  skillCount: 2
  skills: [acrobatics, climb, drive, handleAnimal, repair, ride, survival, swim]
  bonusFeats: [Brawl, Personal Firearms Proficiency]
  wealth: 1
