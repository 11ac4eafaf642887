name: Encasement
like: attackPower
icon: imprisoned
system:
  description: <p>A rubbery shell closes around one target, who can still fight, clumsily, but cannot move. It holds until it is broken, from inside or out, or until the victim wrenches or wriggles free.</p>
  energy: 2 * level
  range: 30 + 5 * level
  attack: normal
  save: reflex
  effects:
    - heldFast
    - { modifier: attack, amount: -2 - floor(level / 2) }
    - { summon: Encasement, place: target, points: 20 + 5 * level, dr: level }
    - like: fullAction
      name: Escape
      effects:
        - { tell: The struggle provokes attacks of opportunity., when: inCombat }
        - { like: breakFree, name: Encasement's Strength, userBonus: level }
  evolutions:
    opaque: { text: The victim cannot see out., effects: [{ like: blinded, tied: true }] }
    constricting:
      text: The shell squeezes the breath from its victim each round.
      effects: [{ trigger: round, effects: [{ damage: 1d4, harm: nonlethal, damageType: bludgeoning }] }]
    sticky:
      text: Whoever lays a hand or a weapon on the victim or the shell saves or is stuck too, until they pull free.
      effects:
        - trigger: touched
          provided: incoming
          effects:
            - like: reflexSave
              to: other
              failure:
                - heldFast
                - { like: fullAction, name: Pull free, effects: [{ like: breakFree, userBonus: level }] }
