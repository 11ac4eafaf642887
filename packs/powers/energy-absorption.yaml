name: Energy Absorption
like: defensePower
icon: lightning-dissipation
system:
  description: <p>Your body drinks in one kind of energy, chosen when you learn this, before it reaches your armor. It can take only so much in a round, and the power ends when you are full.</p>
  energy: 4
  reach: self
  values:
    share: floor((20 * level - pool) / 5) - floor((20 * level - pool - absorbed) / 5)
  choices:
    types:
      name: Absorbs
      when: learn
      style: many
      total: 1 + moreTypes
      picked: fire
      options: { fire, cold, electricity, acid, sonic, light, radiation, force }
  effects:
    - { pool: absorption, points: 20 * level, perRound: 4 * level, only: $types, stays: true }
    - { like: endsWhenHurt, provided: pool <= 0 }
  evolutions:
    moreTypes:
      name: Damage Type
      text: You absorb one more kind of energy for each time that you take this.
      most: 7
    redirection:
      text: Part of what you absorb can pay for your powers, if you use it on your next turn.
      effects: [{ trigger: hurt, provided: share, effects: [{ pool: reserve, points: share, rounds: 1 }] }]
    healing:
      text: Part of what you absorb restores your Health.
      effects: [{ trigger: hurt, provided: share, effects: [{ resource: health, amount: share }] }]
