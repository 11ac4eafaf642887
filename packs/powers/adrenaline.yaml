name: Adrenaline
like: alterationPower
icon: heart-beats
system:
  description: <p>A touch sets your nerves, or an ally's, racing. The bearer reacts sooner, dodges better and at higher levels acts more often, but sees and aims less well.</p><p>Used again before it has recovered, it calls for a save against being Impaired.</p>
  action: move
  energy: 4 * level
  duration: 3 + level
  recovery: 3 + level
  reach: touch
  friendly: true
  choices:
    breadth:
      name: Give it to
      requires: areaEffect
      options: { single: One creature, wide: All allies close by }
  effects:
    - { modifier: initiative, amount: level, bonusType: boost }
    - { modifier: defense, amount: level, bonusType: dodge }
    - { modifier: actions, amount: (level >= 3) + extraAction, bonusType: boost }
    - { modifier: [notice, search], amount: -2 }
    - { modifier: increment, amount: -5 }
    - trigger: overuse
      effects: [{ like: fortitudeSave, dc: 15 + uses, failure: [{ condition: impaired, rounds: 100 }] }]
  evolutions:
    extraAction: { name: Additional Action, text: The bearer gets one more attack or move each round. }
    areaEffect:
      text: You can give it to yourself and every ally close by.
      effects: [{ like: nearby, when: wide, reach: self, affects: allies }]
