name: Slow
like: attackPower
icon: [snail, "#b0441a"]
system:
  description: <p>Time drags for one target, who loses attacks each round and reacts late, but can still move. There is no roll to hit. Slowing it again only makes the effect last a little longer.</p>
  energy: 2 * level
  duration: 1 + level
  range: "30"
  save: fortitude
  effects:
    - { kind: resource, when: has(slowed), resource: duration, amount: "1" }
    - { kind: grant, when: "!has(slowed)", name: Slowed }
    - { kind: modifier, when: "!has(slowed)", stat: attacksLost, amount: level }
    - { kind: modifier, when: "!has(slowed)", stat: initiative, amount: -2 * level }
