name: Arc
like: attackPower
icon: lightning-arc
system:
  description: <p>Current leaps from your hand to one or more victims, burning them and locking the muscles of any who fail the save. You pay for each victim. On your next turn you can keep the current flowing into anyone that it struck, with an easier roll. Sustaining several arcs counts as one action, though you roll and pay for each.</p>
  action: standard
  energy: 2 * level * targets
  range: 30 + 5 * level
  targets: level
  attack: touch
  dc: 8 + ranks + level
  blocks:
    shock:
      - { damage: (level)d4 }
      - { like: fortitudeSave, failure: [{ condition: stunned, rounds: 1 }] }
      # This lasts until the turn after next begins, so that the next turn can use it.
      - { kind: grant, name: Arcing, rounds: 2 }
  effects:
    - { block: shock }
    - like: standardAction
      to: user
      name: Sustain the arc
      energy: 2 * level
      range: 30 + 5 * level
      rounds: 2
      provided: has(arcing)
      effects:
        - { resource: duration, amount: 1 }
        - { like: userCheck, name: Arc, bonus: ranks + dex, dc: 10, success: [{ block: shock }] }
