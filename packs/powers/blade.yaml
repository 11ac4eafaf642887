name: Blade
like: attackPower
icon: [energy-sword, "#b0441a"]
templates:
  swing:
    kind: roll
    type: attack
    threat: 20 - keen
    failure: [{ kind: block, name: refund }]
    success: [{ kind: block, name: wound }]
  snare:
    kind: roll
    type: attack
    melee: true
    touch: true
    bonus: ranks + str
    failure: [{ kind: block, name: refund }]
  edgeKnown:
    when: learn
    options:
      - { id: slashing, name: Slashing }
      - { id: piercing, name: Piercing }
      - { id: bludgeoning, name: Bludgeoning }
      - { id: energy, name: Energy }
      - { id: fire, name: Fire }
      - { id: cold, name: Cold }
      - { id: electricity, name: Electricity }
system:
  description: <p>You shape a melee weapon out of energy, and then strike with it from your sheet. Forming it is free, and you pay only for blows that land. It cannot be broken, but vanishes if it leaves your hand.</p>
  action: standard
  provokes: false
  reach: self
  values:
    drugged: numbs || sedates
  choices:
    - { id: edge, like: edgeKnown, name: Damage type }
    - { id: secondEdge, like: edgeKnown, name: Second damage type, requires: secondType, picked: bludgeoning }
    - { like: payloadKnown, requires: secondary }
    - { like: payloadAbility, requires: knowsAbility }
    - { like: payloadCarried }
  blocks:
    bound:
      - { kind: condition, condition: restrained, tied: true }
      - { like: standardAction, name: Escape, effects: [{ like: breakFree, userTrait: str }] }
    refund: [{ kind: resource, to: user, resource: health, amount: "1" }]
    wound:
      - kind: damage
        when: "!reshaped && !drugged"
        amount: (level + 1)d6
        damageType: $edge
        headline: true
      - kind: damage
        when: reshaped && !drugged
        amount: (level + 1)d6
        damageType: $secondEdge
        headline: true
      - kind: damage
        when: drugged
        amount: (level + 1)d6
        damageType: $edge
        harm: probing
        headline: true
      - { like: knockedDown, when: knockdown && (critical || using(legs)) }
      - like: fortitudeSave
        when: sharp && (critical || using(legs) || using(arm))
        dc: ranks + level
        failure:
          - like: randomRoll
            name: Limb (1 a leg, 2 an arm)
            dice: "using(legs) ? 1 : using(arm) ? 2 : 1d2"
          - { kind: condition, when: result == 1, condition: hindered, untilSleep: true }
          - { kind: condition, when: result == 2, condition: disarmed }
          - { kind: condition, when: result == 2, condition: restricted, untilSleep: true }
      - like: fortitudeSave
        when: vorpal && critical
        dc: ranks + level
        failure:
          - { kind: resource, resource: hitPoints, amount: "-1000" }
          - { kind: condition, condition: dying }
      - { like: payloadSave, when: secondary && (breached || !drugged) }
  effects:
    - { like: ends, when: has(blade) }
    - { kind: grant, name: Blade }
    # The energy is taken before the roll, so that a user with none cannot swing, and comes back on a miss.
    - like: standardAction
      name: Strike
      wielded: true
      energy: "1"
      range: 5 + 5 * lash
      effects: [{ like: swing, melee: true, bonus: ranks + str }]
    - { like: endsWhen, on: action, name: Let go }
  evolutions:
    - id: secondType
      name: Additional Damage Type
      text: The weapon has a second shape, and a move action changes it from one to the other.
      effects:
        - { kind: count, name: reshaped, most: "1" }
        - like: moveAction
          name: Change shape
          effects: [{ kind: count, name: reshaped, add: "reshaped ? -1 : 1" }]
    - { id: secondary, name: Secondary Effect, text: Its blows carry one of the effects that a Dart can. }
    - id: lash
      text: The weapon becomes a whip, which reaches further and can trip or bind.
      effects:
        - like: standardAction
          name: Trip
          energy: "1"
          range: "10"
          effects:
            - like: snare
              success:
                - { like: opposedCheck, userTrait: str, trait: "str, dex", failure: [{ like: knockedDown }] }
        - like: standardAction
          name: Bind
          energy: "1"
          range: "10"
          effects:
            - like: snare
              success:
                - like: opposedCheck
                  userTrait: str
                  trait: str, escapeArtist
                  failure: [{ kind: block, name: bound }]
    - { id: knockdown, text: "A critical hit, or a called shot at the legs, leaves the target Prone." }
    - { id: keen, name: Keen Strike, most: "10", text: Each purchase widens the weapon's threat range. }
    - id: thrown
      name: Ranged Strike
      text: You can hurl the weapon a short way, and it is back in your hand by the next round.
      effects:
        - like: standardAction
          name: Throw
          energy: "1"
          range: "30"
          every: "1"
          effects: [{ like: swing, bonus: ranks + dex }]
    - id: sharp
      name: Sharpness or Crushing
      text: After a critical hit or a called shot at a limb, the target saves or loses its use until a night's rest. A leg leaves it Hindered, and an arm Disarmed and Restricted.
      requires: keen
      requisite: Keen Strike
    - id: shield
      text: A floating screen comes with the weapon, and guards you in melee.
      effects: [{ kind: modifier, stat: meleeDefense, amount: "2", bonusType: equipment }]
    - id: twin
      name: Twin Blade
      text: A light second weapon lets you strike with both hands, at the usual penalties.
      effects:
        - like: fullAction
          name: Twin strike
          energy: "2"
          range: 5 + 5 * lash
          effects:
            - { like: swing, melee: true, bonus: ranks + str - 4 }
            - { like: swing, regardless: true, melee: true, bonus: ranks + str - 8 }
    - id: vorpal
      text: After a critical hit, the target saves or is left Dying with no hit points.
      requires: sharp
      requisite: Sharpness or Crushing
