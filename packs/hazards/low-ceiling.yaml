name: Low Ceiling
type: hazard
folder: Surroundings
icon: [cave-entrance, "#4f5b6b"]
system:
  description: <p>Leave it on the map, and nobody under it can fly, leap or be lifted past this height.</p>
  shape: circle
  size: 30
  choices: { headroom: { name: Greatest height in feet, style: number, picked: 10 } }
  effects: [{ grant: ceiling, amount: headroom }]
