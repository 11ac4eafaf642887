name: Military
type: occupation
icon: [rank-3, "#6b4f2a"]
system:
  description: <p>Has served under a flag.</p>
  prerequisiteText: Age 18 or more
  skillCount: 2
  skills: [climb, demolitions, drive, knowledge, navigate, pilot, stealth, survival, swim]
  bonusFeats: [Brawl, Combat Martial Arts, Armor Proficiency (light), Personal Firearms Proficiency]
  wealth: 1
