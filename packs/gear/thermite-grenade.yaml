name: Thermite Grenade
type: weapon
folder: Explosives
icon: [flash-grenade, "#555f70"]
system:
  description: <p>Six canisters that burn white, and melt whatever they lie beside.</p>
  weight: 12
  handling: thrown
  damage: 6d6
  damageType: fire
  increment: "10"
  burst: "5"
  dc: "12"
  magazine: "6"
  feed: consumed
  size: small
  price: 17
