name: Academic
type: occupation
icon: [graduate-cap, "#6b4f2a"]
system:
  description: <p>Has spent years among books, and lectured on some.</p>
  prerequisiteText: Age 23 or more
  skillCount: 3
  skills: [computers, craft, decipherScript, gatherInformation, knowledge, research, language]
  wealth: 3
