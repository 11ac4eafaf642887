name: Alter Environment
like: alterationPower
icon: fog
system:
  description: <p>You dim, fog, muffle, warm or cool an area without hurting anyone in it. It holds while you concentrate and pay, and fades a little after you stop.</p>
  energy: level
  upkeep: level
  concentration: true
  linger: level
  range: 10 * level
  shape: circle
  size: 10 * level + 10 * wider
  values:
    degree: 10 * level + 15 * stronger
  choices:
    change: { options: { darkness, haze, hush: Muffled sound, climate: Temperature } }
    element:
      name: Guards against
      requires: defensive
      options: { fire: Heat, cold, light, electricity: Lightning, sonic: Sound }
  effects:
    - { kind: zone, when: darkness, obscures: light, density: degree }
    - { kind: zone, when: haze, obscures: sight, density: degree }
    - { kind: zone, when: hush, obscures: hearing, density: degree }
    - { kind: zone, when: climate }
    - tell: The temperature shifts by {degree}%. The GM decides how far that eases natural heat or cold.
      to: user
      when: climate
  evolutions:
    wider: { name: Increase Radius, text: The area is wider. }
    stronger: { name: Increase Effect, text: The change goes further. }
    defensive:
      name: Defensive Alteration
      text: While the power runs, each hit of one natural kind of energy hurts you less.
      effects:
        - { pool: armor, to: user, points: level, perHit: level, only: $element, stays: true }
        - { trigger: hurt, to: user, provided: absorbed, effects: [{ resource: pool, amount: absorbed }] }
