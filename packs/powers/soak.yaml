name: Soak
like: alterationPower
icon: heart-armor
system:
  description: <p>For a few rounds you shrug off wounds. A store of extra points takes damage before your Health and hit points do. They cannot pay for powers, and any left at the end are lost.</p>
  energy: 4 * level
  duration: 3 + level
  reach: self
  effects: [{ pool: soak, points: 10 * level + 5 * floor(level / 2) }]
  evolutions:
    reflexive:
      name: Trigger
      text: Once in an encounter, Soak starts by itself, at its usual cost, when a hit leaves you below half.
      effects:
        - trigger: hurt
          passive: true
          name: Soak
          involuntary: true
          provided: 2 * health < maxHealth || 2 * hitPoints < maxHitPoints
          energy: 4 * level
          every: 100
          effects: [{ invoke: Soak, pays: false }]
