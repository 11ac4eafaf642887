name: Armor
like: defensePower
icon: [chest-armor, "#1f6a8c"]
templates:
  suit:
    kind: pool
    layer: armor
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
    - { id: form, when: learn, picked: summoned, options: [{ id: summoned }, { id: crafted }, { id: grown }] }
    - id: weakPoint
      options:
        - { id: diminutive, value: "0" }
        - { id: tiny, value: "1" }
        - { id: small, value: "2" }
        - { id: medium, value: "4" }
        - { id: large, value: "6" }
    - id: outfit
      requires: fashion
      options:
        - { id: unstyled, name: Plain armor, value: "0" }
        - { id: generic, value: "10" }
        - { id: common, value: "15" }
        - { id: business, value: "20" }
        - { id: formal, value: "20" }
        - { id: couture, name: High fashion, value: "25" }
    - id: flair
      style: many
      requires: fashion
      options:
        - { id: street, value: "5" }
        - { id: seductive, value: "5" }
        - { id: concealing, value: "5" }
        - { id: replica, value: "10" }
  effects:
    - { like: suit, when: "!grown" }
    - { like: suit, when: grown, natural: "1", stays: true }
    - like: eachRound
      when: grown
      every: "600"
      provided: pool < plating
      effects: [{ kind: resource, resource: pool, amount: ceil(plating / 24) }]
    - { kind: modifier, when: grown, stat: treated, amount: "-4" }
    - { kind: modifier, when: crafted, stat: sleepDc, amount: "14" }
    - { kind: modifier, stat: defense, amount: 2 * level, bonusType: equipment, wears: true }
    - kind: tell
      when: weakPoint && !large
      text: Notice DC {18 - 2 * weakPoint} finds the weak point, where a called shot ignores the armor's DR.
    - kind: tell
      when: large
      text: Anyone can see the weak point, where a called shot ignores the armor's DR.
  evolutions:
    - id: sealed
      name: Sealed Armor
      text: You can close the suit against gas and vacuum for as long as its air lasts. Heat, cold and corrosives still get to you.
      effects:
        - like: moveAction
          name: Seal
          provided: "!has(airtight)"
          effects:
            - { kind: grant, name: Airtight }
            - { kind: grant, what: immunity, name: gas }
            - { kind: grant, what: immunity, name: vacuum }
            - { kind: tell, text: "The suit holds {conScore + con} minutes of air." }
            - { like: endsWhen, on: round, every: 10 * (conScore + con) }
    - id: adaptive
      name: Adaptive Armor
      text: Every save that you make against a foe improves your later saves against that foe, until the armor is gone.
      effects:
        - kind: trigger
          on: saved
          effects: [{ kind: modifier, stat: saves, amount: "1", bonusType: stacking, versus: other }]
    - id: malleable
      name: Malleable Armor
      text: With a Craft check you can rework the armor's shape while you wear it.
      narration: The GM judges whether a Craft result is good enough for the shape that you want.
      effects:
        - like: fullAction
          name: Reshape
          effects:
            - like: check
              trait: craft
              dc: "10"
              success:
                - kind: tell
                  text: After a minute's focus, the armor takes any shape of DC {check} or less.
    - id: fusion
      text: Gear can be built into the armor, where it cannot be taken from you and runs off your body. Recharging a weapon this way is tiring. When the armor goes, the gear falls off in need of repair.
      requires: ranksIn(craft) >= 4
      requisite: 4 ranks in Craft (mechanical or electronic)
      narration: Powering fused gear takes half as much food and water again.
      effects:
        - like: fullAction
          name: Fuse an item
          effects: [{ like: check, trait: craft, dc: "15", success: [{ kind: gear, op: fuse }] }]
        - like: freeAction
          name: Recharge a fused weapon
          energy: "10"
          effects:
            - { kind: gear, op: charge, types: "charge, fused", amount: "100", required: true }
            - like: fortitudeSave
              dc: "12"
              failure: [{ kind: condition, condition: fatigued, rounds: "1" }]
    - id: fortified
      name: Fortification
      text: Some critical hits count as ordinary ones.
      effects: [{ kind: modifier, stat: fortification, amount: "25" }]
    - id: fashion
      name: Armor-Fashion
      kind: mutation
      text: As you raise the armor, a Craft check can make it pass for clothes. The right look helps in company, and the finer ones take some Knowledge too.
      requires: ranksIn(craft) >= 1
      requisite: 1 rank in Craft (visual art)
      effects:
        - like: check
          when: outfit
          trait: craft
          dc: outfit + flair
          success:
            - { kind: tell, text: "On a close look, Notice DC {check} shows that the clothes are armor." }
            - { kind: modifier, when: generic, stat: diplomacy, amount: "-2" }
            - { kind: modifier, when: seductive, stat: bluff, amount: "1" }
            - { kind: modifier, when: concealing, stat: stealth, amount: "1" }
            - { kind: modifier, when: concealing, stat: sleightOfHand, amount: "1" }
            - { kind: tell, when: concealing, text: Witnesses take −1 to recall details of the wearer. }
            - kind: tell
              when: replica
              text: A replica needs a sample to work from, or Knowledge (popular culture) DC 20.
            - like: check
              when: business || formal || couture
              trait: knowledge
              dc: 12 * business + 15 * formal + 20 * couture
              success: [{ kind: modifier, stat: diplomacy, amount: 1 + couture }]
              failure: [{ kind: modifier, when: couture && natural == 1, stat: diplomacy, amount: "-2" }]
            - like: check
              when: street
              trait: knowledge
              dc: "12"
              success: [{ kind: modifier, stat: intimidate, amount: "1" }]
