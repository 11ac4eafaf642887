name: Celebrity
type: occupation
icon: [microphone, "#6b4f2a"]
system:
  description: <p>Gets recognized in the street.</p>
  prerequisiteText: Age 15 or more
  skillCount: 1
  skills: [bluff, craft, diplomacy, disguise, perform]
  wealth: 4
  reputation: 1
