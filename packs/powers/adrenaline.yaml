name: Adrenaline
like: alterationPower
icon: [heart-beats, "#2c7a4b"]
system:
  description: <p>A touch sets your nerves, or an ally's, racing. The bearer reacts sooner, dodges better and at higher levels acts more often, but sees and aims less well.</p><p>Used again before it has recovered, it calls for a save against being Impaired.</p>
  action: move
  energy: 4 * level
  duration: 3 + level
  recovery: 3 + level
  reach: touch
  friendly: true
  choices:
    - id: breadth
      name: Give it to
      requires: areaEffect
      options: [{ id: single, name: One creature }, { id: wide, name: All allies close by }]
  effects:
    - { kind: modifier, stat: initiative, amount: level, bonusType: boost }
    - { kind: modifier, stat: defense, amount: level, bonusType: dodge }
    - { kind: modifier, stat: actions, amount: (level >= 3) + extraAction, bonusType: boost }
    - { kind: modifier, stat: notice, amount: "-2" }
    - { kind: modifier, stat: search, amount: "-2" }
    - { kind: modifier, stat: increment, amount: "-5" }
    - kind: trigger
      on: overuse
      effects:
        - like: fortitudeSave
          dc: 15 + uses
          failure: [{ kind: condition, condition: impaired, rounds: "100" }]
  evolutions:
    - { id: extraAction, name: Additional Action, text: The bearer gets one more attack or move each round. }
    - id: areaEffect
      text: You can give it to yourself and every ally close by.
      effects: [{ like: nearby, when: wide, reach: self, affects: allies }]
