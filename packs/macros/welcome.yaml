name: Welcome card
type: script
icon: [sunrise, "#8a4a1c"]
command: await game.system.api.welcome();
