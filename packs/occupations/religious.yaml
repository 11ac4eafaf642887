name: Religious
type: occupation
icon: [prayer, "#6b4f2a"]
system:
  description: <p>Tends a faith and its people.</p>
  prerequisiteText: Age 23 or more
  skillCount: 3
  skills: [decipherScript, knowledge, notice, senseMotive]
  wealth: 2
