name: Undo the last card
type: script
icon: [anticlockwise-rotation, "#555f70"]
command: await game.system.api.undoLast();
