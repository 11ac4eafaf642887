name: Encasement
like: attackPower
icon: [imprisoned, "#b0441a"]
system:
  description: <p>A rubbery shell closes around one target, who can still fight, clumsily, but cannot move. It holds until it is broken, from inside or out, or until the victim wrenches or wriggles free.</p>
  energy: 2 * level
  range: 30 + 5 * level
  attack: normal
  save: reflex
  effects:
    - { like: heldFast }
    - { kind: modifier, stat: attack, amount: -2 - floor(level / 2) }
    - { kind: summon, name: Encasement, place: target, points: 20 + 5 * level, dr: level }
    - like: fullAction
      name: Escape
      effects:
        - { kind: tell, when: inCombat, text: The struggle provokes attacks of opportunity. }
        - { like: breakFree, name: Encasement's Strength, userBonus: level }
  evolutions:
    - { id: opaque, text: The victim cannot see out., effects: [{ like: blinded, tied: true }] }
    - id: constricting
      text: The shell squeezes the breath from its victim each round.
      effects:
        - like: eachRound
          effects: [{ kind: damage, amount: 1d4, harm: nonlethal, damageType: bludgeoning }]
    - id: sticky
      text: Whoever lays a hand or a weapon on the victim or the shell saves or is stuck too, until they pull free.
      effects:
        - kind: trigger
          on: touched
          provided: incoming
          effects:
            - like: reflexSave
              to: other
              failure:
                - { like: heldFast }
                - { like: fullAction, name: Pull free, effects: [{ like: breakFree, userBonus: level }] }
