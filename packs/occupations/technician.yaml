name: Technician
type: occupation
icon: [gears, "#6b4f2a"]
system:
  description: <p>Works in a laboratory or an engine room.</p>
  prerequisiteText: Age 23 or more
  skillCount: 3
  skills: [computers, craft, knowledge, repair, research]
  wealth: 3
