name: Emergency Services
type: occupation
icon: [siren, "#6b4f2a"]
system:
  description: <p>Runs toward the fire.</p>
  prerequisiteText: Age 18 or more
  skillCount: 2
  skills: [acrobatics, climb, computers, drive, jump, knowledge, search, swim, treatInjury]
  wealth: 2
