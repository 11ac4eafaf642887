name: Armor
like: defensePower
icon: chest-armor
templates:
  suit:
    pool: armor
    points: plating
    perHit: floor(ranks / 2) + weakPoint
    criticalDc: 10 - level
    weakPoint: $weakPoint
system:
  description: <p>A close-fitting suit that gives DR 1 for every 2 ranks, and +2 Defense for each level. It wears down by what it stops, losing a point of Defense for each tenth gone, until you raise it afresh. A save can keep a critical hit from getting past it.</p><p>Summoned armor costs Health. The other forms are free, but take 8 hours to craft again or a day to regrow. Crafted armor is hard to sleep in, and grown armor mends by the hour but gets in a medic's way. Only your best armor counts.</p>
  energy: summoned * 2 * floor(ranks / 2)
  recovery: crafted * 4800 + grown * 14400
  reach: self
  values:
    plating: byLevel(20, 30, 50, 80)
  choices:
    form: { when: learn, picked: summoned, options: { summoned, crafted, grown } }
    weakPoint: { options: { diminutive: 0, tiny: 1, small: 2, medium: 4, large: 6 } }
    outfit:
      requires: fashion
      options:
        unstyled: { name: Plain armor, value: 0 }
        generic: 10
        common: 15
        business: 20
        formal: 20
        couture: { name: High fashion, value: 25 }
    flair:
      style: many
      requires: fashion
      options: { street: 5, seductive: 5, concealing: 5, replica: 10 }
  effects:
    - { like: suit, when: "!grown" }
    - { like: suit, when: grown, natural: 1, stays: true }
    - trigger: round
      when: grown
      every: 600
      provided: pool < plating
      effects: [{ resource: pool, amount: ceil(plating / 24) }]
    - { modifier: treated, when: grown, amount: -4 }
    - { modifier: sleepDc, when: crafted, amount: 14 }
    - { modifier: defense, amount: 2 * level, bonusType: equipment, wears: true }
    - tell: Notice DC {18 - 2 * weakPoint} finds the weak point, where a called shot ignores the armor's DR.
      when: weakPoint && !large
    - { tell: "Anyone can see the weak point, where a called shot ignores the armor's DR.", when: large }
  evolutions:
    sealed:
      name: Sealed Armor
      text: You can close the suit against gas and vacuum for as long as its air lasts. Heat, cold and corrosives still get to you.
      effects:
        - like: moveAction
          name: Seal
          provided: "!has(airtight)"
          effects:
            - { kind: grant, name: Airtight }
            - { grant: immunity, name: [gas, vacuum] }
            - { tell: "The suit holds {conScore + con} minutes of air." }
            - { like: endsWhen, on: round, every: 10 * (conScore + con) }
    adaptive:
      name: Adaptive Armor
      text: Every save that you make against a foe improves your later saves against that foe, until the armor is gone.
      effects:
        - { trigger: saved, effects: [{ modifier: saves, amount: 1, bonusType: stacking, versus: other }] }
    malleable:
      name: Malleable Armor
      text: With a Craft check you can rework the armor's shape while you wear it.
      narration: The GM judges whether a Craft result is good enough for the shape that you want.
      effects:
        - like: fullAction
          name: Reshape
          effects:
            - roll: check
              trait: craft
              dc: 10
              success: [{ tell: "After a minute's focus, the armor takes any shape of DC {check} or less." }]
    fusion:
      text: Gear can be built into the armor, where it cannot be taken from you and runs off your body. Recharging a weapon this way is tiring. When the armor goes, the gear falls off in need of repair.
      requires: ranksIn(craft) >= 4
      requisite: 4 ranks in Craft (mechanical or electronic)
      narration: Powering fused gear takes half as much food and water again.
      effects:
        - like: fullAction
          name: Fuse an item
          effects: [{ roll: check, trait: craft, dc: 15, success: [{ gear: fuse }] }]
        - trigger: action
          name: Recharge a fused weapon
          energy: 10
          effects:
            - { gear: charge, types: "charge, fused", amount: 100, required: true }
            - { like: fortitudeSave, dc: 12, failure: [{ condition: fatigued, rounds: 1 }] }
    fortified:
      name: Fortification
      text: Some critical hits count as ordinary ones.
      effects: [{ modifier: fortification, amount: 25 }]
    fashion:
      name: Armor-Fashion
      kind: mutation
      text: As you raise the armor, a Craft check can make it pass for clothes. The right look helps in company, and the finer ones take some Knowledge too.
      requires: ranksIn(craft) >= 1
      requisite: 1 rank in Craft (visual art)
      effects:
        - roll: check
          when: outfit
          trait: craft
          dc: outfit + flair
          success:
            - { tell: "On a close look, Notice DC {check} shows that the clothes are armor." }
            - { modifier: diplomacy, when: generic, amount: -2 }
            - { modifier: bluff, when: seductive, amount: 1 }
            - { modifier: [stealth, sleightOfHand], when: concealing, amount: 1 }
            - { tell: Witnesses take −1 to recall details of the wearer., when: concealing }
            - tell: A replica needs a sample to work from, or Knowledge (popular culture) DC 20.
              when: replica
            - roll: check
              when: business || formal || couture
              trait: knowledge
              dc: 12 * business + 15 * formal + 20 * couture
              success: [{ modifier: diplomacy, amount: 1 + couture }]
              failure: [{ modifier: diplomacy, when: couture && natural == 1, amount: -2 }]
            - roll: check
              when: street
              trait: knowledge
              dc: 12
              success: [{ modifier: intimidate, amount: 1 }]
