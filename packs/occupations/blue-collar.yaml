name: Blue Collar
type: occupation
icon: [hammer-nails, "#6b4f2a"]
system:
  description: <p>Builds, hauls and mends what everyone else relies on.</p>
  prerequisiteText: Age 18 or more
  skillCount: 3
  skills: [climb, craft, drive, handleAnimal, intimidate, repair, ride]
  wealth: 2
