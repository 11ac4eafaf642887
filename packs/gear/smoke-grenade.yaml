name: Smoke Grenade
type: weapon
folder: Explosives
icon: [smoke-bomb, "#555f70"]
system:
  description: <p>Six canisters. Each leaves a cloud that no eye sees into or across for a minute, unless wind clears it sooner.</p>
  weight: 12
  handling: thrown
  damage: ""
  increment: "10"
  burst: "15"
  magazine: "6"
  feed: consumed
  size: small
  price: 10
  effects: [{ kind: zone, obscures: sight, rounds: 10 }]
