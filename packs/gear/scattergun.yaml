name: Scattergun
type: weapon
folder: Firearms
icon: [blunderbuss, "#555f70"]
system:
  description: <p>A wide-mouthed gun for corridors and crowded decks.</p>
  weight: 7
  handling: fired
  damage: 2d8
  damageType: ballistic
  increment: "30"
  magazine: "6"
  feed: internal
  ammunition: shell
  longarm: true
  falloff: true
  size: large
  proficiency: personalFirearms
  price: 15
