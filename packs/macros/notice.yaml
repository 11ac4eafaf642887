name: Notice check
type: script
icon: [semi-closed-eye, "#2f6b4a"]
command: |-
  // A GM asks the party, and a player rolls. Copy this macro for any other skill or save.
  await game.system.api.follow("@Check[Notice]");
