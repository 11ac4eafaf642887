name: Dilettante
type: occupation
icon: [top-hat, "#6b4f2a"]
system:
  description: <p>Has family money, and time for a passion.</p>
  prerequisiteText: Age 18 or more
  skillCount: 1
  skills: [gamble, intimidate, knowledge, ride, language]
  wealth: 6
  reputation: 1
