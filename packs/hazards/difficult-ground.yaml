name: Difficult Ground
type: hazard
folder: Surroundings
icon: [stone-pile, "#4f5b6b"]
system:
  description: <p>Rubble, undergrowth or deep mud. Leave it on the map, and each space of it costs twice the movement. Fliers and jumpers pass over it.</p>
  shape: circle
  size: 10
  effects: [{ grant: difficult }]
