name: Energy Absorption
like: defensePower
icon: [lightning-dissipation, "#1f6a8c"]
system:
  description: <p>Your body drinks in one kind of energy, chosen when you learn this, before it reaches your armor. It can take only so much in a round, and the power ends when you are full.</p>
  energy: "4"
  reach: self
  values:
    share: floor((20 * level - pool) / 5) - floor((20 * level - pool - absorbed) / 5)
  choices:
    - id: types
      name: Absorbs
      when: learn
      style: many
      total: 1 + moreTypes
      picked: fire
      options:
        - { id: fire }
        - { id: cold }
        - { id: electricity }
        - { id: acid }
        - { id: sonic }
        - { id: light }
        - { id: radiation }
        - { id: force }
  effects:
    - { kind: pool, layer: absorption, points: 20 * level, perRound: 4 * level, only: $types, stays: true }
    - { like: endsWhenHurt, provided: pool <= 0 }
  evolutions:
    - id: moreTypes
      name: Damage Type
      text: You absorb one more kind of energy for each time that you take this.
      most: "7"
    - id: redirection
      text: Part of what you absorb can pay for your powers, if you use it on your next turn.
      effects:
        - kind: trigger
          on: hurt
          provided: share
          effects: [{ kind: pool, layer: reserve, points: share, rounds: "1" }]
    - id: healing
      text: Part of what you absorb restores your Health.
      effects:
        - kind: trigger
          on: hurt
          provided: share
          effects: [{ kind: resource, resource: health, amount: share }]
