name: Student
type: occupation
icon: [open-book, "#6b4f2a"]
system:
  description: <p>Still has examinations to sit.</p>
  prerequisiteText: Age 15 or more
  skillCount: 3
  skills: [computers, knowledge, perform, research]
  wealth: 1
