name: Rules
type: script
icon: [open-book, "#4a4f8c"]
command: await game.system.api.openRules();
