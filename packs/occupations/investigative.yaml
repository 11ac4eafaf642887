name: Investigative
type: occupation
icon: [newspaper, "#6b4f2a"]
system:
  description: <p>Digs up what someone wanted buried.</p>
  prerequisiteText: Age 23 or more
  skillCount: 2
  skills:
    [
      computers,
      craft,
      decipherScript,
      forgery,
      gatherInformation,
      investigate,
      knowledge,
      research,
      search,
      senseMotive,
    ]
  bonusFeats: [Brawl, Personal Firearms Proficiency]
  wealth: 2
