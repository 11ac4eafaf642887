name: Slow
like: attackPower
icon: snail
system:
  description: <p>Time drags for one target, who loses attacks each round and reacts late, but can still move. There is no roll to hit. Slowing it again only makes the effect last a little longer.</p>
  energy: 2 * level
  duration: 1 + level
  range: 30
  save: fortitude
  effects:
    - { resource: duration, when: has(slowed), amount: 1 }
    - { kind: grant, when: "!has(slowed)", name: Slowed }
    - { modifier: attacksLost, when: "!has(slowed)", amount: level }
    - { modifier: initiative, when: "!has(slowed)", amount: -2 * level }
