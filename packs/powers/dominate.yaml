name: Dominate
like: telepathyPower
icon: puppet
templates:
  contest: { like: willContest, name: Dominate, userBonus: ranks + level }
  scar: { condition: impaired, when: scarring, rounds: 1d4 }
system:
  description: <p>You crush a creature's will, and give it orders from your sheet until it breaks free. It tries again as time passes, whenever it is made to attack, and when an order goes against its nature. An animal cannot resist, but is held only for a while.</p>
  narration: Out of your sight and hearing, the victim is its own master but still follows its last orders.
  requires: ranksIn(telepathicMastery) >= 10 && levelIn(charm) >= 3
  requisite: 10 ranks of Telepathic Mastery, and Charm III
  energy: 3 * level
  range: 30 + 5 * characterLevel
  blocks:
    struggle:
      - { like: contest, success: [{ negate: attack }, ends, scar] }
  effects:
    - { condition: commanded, when: "!sentient && !tamer", rounds: 20 * level }
    - like: contest
      when: sentient
      success: [scar]
      failure:
        - { condition: commanded, tied: true }
        - { trigger: round, every: "ironGrip ? 600 : 10", effects: [{ block: struggle }] }
        - { trigger: attacking, every: 1, effects: [{ block: struggle }] }
        - { trigger: action, name: Defy an abhorrent order, effects: [{ block: struggle }] }
  evolutions:
    ironGrip: Unless made to fight, the victim tries to break free only by the hour.
    scarring: { name: Mental Strain, text: Whoever resists or breaks free is briefly Impaired by the effort. }
    tamer:
      name: Beast Master
      text: Your hold on an animal never lapses.
      effects: [{ condition: commanded, when: "!sentient", tied: true }]
