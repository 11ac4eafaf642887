name: Tear Gas Grenade
type: weapon
folder: Explosives
icon: [poison-gas, "#555f70"]
templates:
  choke:
    kind: roll
    save: fortitude
    dc: 15
    failure:
      - { condition: staggered, tied: true }
      - { trigger: expiry, effects: [{ condition: staggered, rounds: 1d6 }] }
system:
  description: <p>Six canisters. Each leaves a cloud for a minute, which calls for a DC 15 Fortitude save every round. Whoever fails is Staggered while inside, and for 1d6 rounds after.</p>
  weight: 12
  handling: thrown
  damage: ""
  increment: "10"
  burst: "15"
  magazine: "6"
  feed: consumed
  size: small
  price: 12
  effects:
    - kind: zone
      rounds: 10
      effects:
        - kind: group
          when: "!immuneTo(gas) && !immuneTo(poison)"
          effects: [choke, { trigger: round, provided: "!has(staggered)", effects: [choke] }]
