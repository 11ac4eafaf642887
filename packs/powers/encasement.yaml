name: Encasement
type: power
folder: Attack
icon: [imprisoned, "#b0441a"]
system:
  description: <p>A rubbery shell closes around one target, who can still fight, clumsily, but cannot move. It holds until it is broken, from inside or out, or until the victim wrenches or wriggles free.</p>
  group: attack
  action: full
  energy: 2 * level
  range: 30 + 5 * level
  attack: normal
  save: reflex
  effects:
    - { kind: condition, condition: immobile, tied: true }
    - { kind: modifier, stat: attack, amount: -2 - floor(level / 2) }
    - { kind: summon, name: Encasement, place: target, points: 20 + 5 * level, dr: level }
    - kind: trigger
      on: action
      name: Escape
      action: full
      effects:
        - { kind: tell, when: inCombat, text: The struggle provokes attacks of opportunity. }
        - kind: roll
          type: opposed
          name: Encasement's Strength
          trait: str, escapeArtist
          userBonus: level
          success: [{ kind: negate, what: own }]
  evolutions:
    - id: opaque
      name: Opaque
      text: The victim cannot see out.
      effects: [{ kind: condition, condition: unaware, detail: sight, tied: true }]
    - id: constricting
      name: Constricting
      text: The shell squeezes the breath from its victim each round.
      effects:
        - kind: trigger
          on: round
          effects: [{ kind: damage, amount: 1d4, harm: nonlethal, damageType: bludgeoning }]
    - id: sticky
      name: Sticky
      text: Whoever strikes the victim in melee saves or is stuck too, until they pull free.
      effects:
        - kind: trigger
          on: contact
          effects:
            - kind: roll
              to: other
              save: reflex
              failure:
                - { kind: condition, condition: immobile, tied: true }
                - kind: trigger
                  on: action
                  name: Pull free
                  action: full
                  effects:
                    - kind: roll
                      type: opposed
                      trait: str, escapeArtist
                      userBonus: level
                      success: [{ kind: negate, what: own }]
