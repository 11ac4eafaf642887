name: Alter Environment
like: alterationPower
icon: [fog, "#2c7a4b"]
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
    - id: change
      options:
        - { id: darkness }
        - { id: haze }
        - { id: hush, name: Muffled sound }
        - { id: climate, name: Temperature }
    - id: element
      name: Guards against
      requires: defensive
      options:
        - { id: fire, name: Heat }
        - { id: cold }
        - { id: light }
        - { id: electricity, name: Lightning }
        - { id: sonic, name: Sound }
  effects:
    - { kind: zone, when: darkness, obscures: light, density: degree }
    - { kind: zone, when: haze, obscures: sight, density: degree }
    - { kind: zone, when: hush, obscures: hearing, density: degree }
    - { kind: zone, when: climate }
    - kind: tell
      to: user
      when: climate
      text: The temperature shifts by {degree}%. The GM decides how far that eases natural heat or cold.
  evolutions:
    - { id: wider, name: Increase Radius, text: The area is wider. }
    - { id: stronger, name: Increase Effect, text: The change goes further. }
    - id: defensive
      name: Defensive Alteration
      text: While the power runs, each hit of one natural kind of energy hurts you less.
      effects:
        - { kind: pool, to: user, layer: armor, points: level, perHit: level, only: $element, stays: true }
        - kind: trigger
          to: user
          on: hurt
          provided: absorbed
          effects: [{ kind: resource, resource: pool, amount: absorbed }]
