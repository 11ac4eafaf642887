name: Doctor
type: occupation
icon: [stethoscope, "#6b4f2a"]
system:
  description: <p>Is licensed to treat bodies or minds.</p>
  prerequisiteText: Age 25 or more
  skillCount: 2
  skills: [computers, craft, knowledge, search, treatInjury]
  wealth: 4
