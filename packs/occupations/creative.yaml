name: Creative
type: occupation
icon: [palette, "#6b4f2a"]
system:
  description: <p>Makes a living, or nearly, from art.</p>
  prerequisiteText: Age 15 or more
  skillCount: 3
  skills: [bluff, computers, craft, disguise, forgery, knowledge, notice, perform]
  wealth: 2
