name: Fall
type: hazard
folder: Surroundings
icon: [falling, "#4f5b6b"]
system:
  description: >-
    <p>1d6 for each 10 feet, up to 20d6, and the faller lands Prone. A Reflex save against 10 + 1 for each 10 feet halves it. Someone trained in Acrobatics takes 10 feet off with a DC 15 check.</p>
  choices:
    feet: { name: Feet fallen, style: number, picked: 30 }
  effects:
    - { move: fall, when: feet, feet: feet }
    - { condition: prone }
