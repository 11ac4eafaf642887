name: White Collar
type: occupation
icon: [tie, "#6b4f2a"]
system:
  description: <p>Knows how an office works, and how to get round one.</p>
  prerequisiteText: Age 23 or more
  skillCount: 2
  skills: [computers, diplomacy, knowledge, research]
  wealth: 3
