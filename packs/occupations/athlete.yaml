name: Athlete
type: occupation
icon: [weight-lifting-up, "#6b4f2a"]
system:
  description: <p>Trained every day to win at one thing.</p>
  prerequisites: "strScore >= 13 || dexScore >= 13"
  prerequisiteText: Strength 13 or Dexterity 13
  skillCount: 3
  skills: [acrobatics, climb, drive, jump, ride, swim]
  bonusFeats: [Archaic Weapons Proficiency, Brawl]
  wealth: 1
