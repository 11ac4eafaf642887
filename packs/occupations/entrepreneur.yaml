name: Entrepreneur
type: occupation
icon: [briefcase, "#6b4f2a"]
system:
  description: <p>Has started three ventures, and has an idea for a fourth.</p>
  prerequisiteText: Age 18 or more
  skillCount: 2
  skills: [bluff, diplomacy, gamble, knowledge]
  wealth: 4
  reputation: 1
