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
    gloom: floor(level + 1.5 * stronger)
    thickness: min(50, 10 * level + 15 * stronger)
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
    - kind: zone
      effects:
        - { kind: modifier, when: "!climate", stat: notice, amount: -gloom }
        - { kind: modifier, when: haze, stat: concealment, amount: thickness }
    - kind: tell
      to: user
      when: darkness || haze
      text: The Notice penalty is for sight, and anyone looking in from outside takes the same −{gloom}.
    - kind: tell
      to: user
      when: haze
      text: The GM also applies the {thickness}% miss chance to attacks that pass right through the haze.
    - { kind: tell, to: user, when: hush, text: The Notice penalty is for hearing alone. }
    - kind: tell
      to: user
      when: climate
      text: The temperature shifts by {10 * level + 15 * stronger}%. The GM decides how far that eases natural heat or cold.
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
