name: Deal damage
type: script
icon: [punch-blast, "#b0441a"]
command: await game.system.api.follow("@Damage[2d6]");
