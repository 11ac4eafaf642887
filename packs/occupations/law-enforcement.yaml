name: Law Enforcement
type: occupation
icon: [police-badge, "#6b4f2a"]
system:
  description: <p>Has carried a badge and walked a beat.</p>
  prerequisiteText: Age 20 or more
  skillCount: 2
  skills: [diplomacy, drive, gatherInformation, intimidate, knowledge, notice]
  bonusFeats: [Combat Martial Arts, Armor Proficiency (light), Personal Firearms Proficiency]
  wealth: 1
