name: Energy Absorption
type: power
folder: Defense
icon: [lightning-dissipation, "#1f6a8c"]
system:
  description: <p>Your body drinks in one kind of energy, chosen when you learn this, before it reaches your armor. It can take only so much in a round, and the power ends when you are full.</p>
  group: defense
  action: full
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
        - { id: fire, name: Fire }
        - { id: cold, name: Cold }
        - { id: electricity, name: Electricity }
        - { id: acid, name: Acid }
        - { id: sonic, name: Sonic }
        - { id: light, name: Light }
        - { id: radiation, name: Radiation }
        - { id: force, name: Force }
  effects:
    - { kind: pool, layer: absorption, points: 20 * level, perRound: 4 * level, only: $types, stays: true }
    - { kind: trigger, on: hurt, provided: pool <= 0, effects: [{ kind: negate, what: own }] }
  evolutions:
    - id: moreTypes
      name: Damage Type
      text: You absorb one more kind of energy for each time that you take this.
      most: "7"
    - id: redirection
      name: Redirection
      text: Part of what you absorb can pay for your powers, if you use it on your next turn.
      effects:
        - kind: trigger
          on: hurt
          provided: share
          effects: [{ kind: pool, layer: reserve, points: share, rounds: "1" }]
    - id: healing
      name: Healing
      text: Part of what you absorb restores your Health.
      effects:
        - kind: trigger
          on: hurt
          provided: share
          effects: [{ kind: resource, resource: health, amount: share }]
