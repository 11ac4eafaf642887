name: Criminal
type: occupation
icon: [robber-mask, "#6b4f2a"]
system:
  description: <p>Learned a trade that has no guild.</p>
  prerequisiteText: Age 15 or more
  skillCount: 2
  skills: [disableDevice, disguise, forgery, gamble, knowledge, sleightOfHand, stealth]
  bonusFeats: [Brawl, Personal Firearms Proficiency]
  wealth: 1
