name: Firebomb
type: weapon
folder: Explosives
icon: [molotov, "#555f70"]
system:
  description: <p>A bottle of fuel with a lit rag. A direct hit burns on for a round.</p>
  weight: 1
  handling: thrown
  damage: 1d6
  damageType: fire
  increment: "10"
  splash: "1"
  magazine: "1"
  feed: consumed
  effects: [{ trigger: round, rounds: 1, effects: [{ damage: 1d6, damageType: fire }] }]
  size: small
  price: 3
