name: Party view
type: script
icon: [three-friends, "#1f6a8c"]
command: await game.system.api.partyView();
