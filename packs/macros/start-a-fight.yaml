name: Start a fight
type: script
icon: [crossed-swords, "#8a2a26"]
command: await game.system.api.startFight();
