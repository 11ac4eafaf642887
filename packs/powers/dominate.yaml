name: Dominate
like: telepathyPower
icon: [puppet, "#7a2f74"]
system:
  description: <p>You crush a creature's will, and give it orders from your sheet until it breaks free. It tries again as time passes, whenever it is made to attack, and when an order goes against its nature. An animal cannot resist, but is held only for a while.</p>
  narration: Out of your sight and hearing, the victim is its own master but still follows its last orders.
  requires: ranksIn(telepathicMastery) >= 10 && levelIn(charm) >= 3
  requisite: 10 ranks of Telepathic Mastery, and Charm III
  energy: 3 * level
  range: 30 + 5 * characterLevel
  blocks:
    struggle:
      - like: willContest
        name: Dominate
        userBonus: ranks + level
        success:
          - { kind: negate, what: attack }
          - { like: ends }
          - { kind: condition, when: scarring, condition: impaired, rounds: 1d4 }
  effects:
    - { kind: condition, when: "!sentient && !tamer", condition: commanded, rounds: 20 * level }
    - like: willContest
      when: sentient
      name: Dominate
      userBonus: ranks + level
      success: [{ kind: condition, when: scarring, condition: impaired, rounds: 1d4 }]
      failure:
        - { kind: condition, condition: commanded, tied: true }
        - { like: eachRound, every: "ironGrip ? 600 : 10", effects: [{ kind: block, name: struggle }] }
        - { kind: trigger, on: attacking, every: "1", effects: [{ kind: block, name: struggle }] }
        - { like: freeAction, name: Defy an abhorrent order, effects: [{ kind: block, name: struggle }] }
  evolutions:
    - { id: ironGrip, text: "Unless made to fight, the victim tries to break free only by the hour." }
    - id: scarring
      name: Mental Strain
      text: Whoever resists or breaks free is briefly Impaired by the effort.
    - id: tamer
      name: Beast Master
      text: Your hold on an animal never lapses.
      effects: [{ kind: condition, when: "!sentient", condition: commanded, tied: true }]
