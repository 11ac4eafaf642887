name: Blade
like: attackPower
icon: energy-sword
templates:
  swing: { roll: attack, threat: 20 - keen, failure: [{ block: refund }], success: [{ block: wound }] }
  snare: { like: meleeAttack, touch: true, bonus: ranks + str, failure: [{ block: refund }] }
  edgeKnown: { when: learn, options: { slashing, piercing, bludgeoning, energy, fire, cold, electricity } }
  cut: { damage: (level + 1)d6, damageType: $edge, headline: true }
  whip: { like: standardAction, energy: 1, range: 10 }
system:
  description: <p>You shape a melee weapon out of energy, and then strike with it from your sheet. Forming it is free, and you pay only for blows that land. It cannot be broken, but vanishes if it leaves your hand.</p>
  action: standard
  provokes: false
  reach: self
  values:
    drugged: numbs || sedates
  choices:
    edge: { like: edgeKnown, name: Damage type }
    secondEdge: { like: edgeKnown, name: Second damage type, requires: secondType, picked: bludgeoning }
    payload: { like: payloadKnown, requires: secondary }
    sapped: { like: payloadAbility }
    loaded: { like: payloadCarried }
  blocks:
    bound:
      - { condition: restrained, tied: true }
      - { like: standardAction, name: Escape, effects: [{ like: breakFree, userTrait: str }] }
    refund: [{ resource: health, to: user, amount: 1 }]
    wound:
      - { like: cut, when: "!reshaped && !drugged" }
      - { like: cut, when: reshaped && !drugged, damageType: $secondEdge }
      - { like: cut, when: drugged, harm: probing }
      - { like: knockedDown, when: knockdown && (critical || using(legs)) }
      - like: fortitudeSave
        when: sharp && (critical || using(legs) || using(arm))
        dc: ranks + level
        failure:
          - { roll: random, name: "Limb (1 a leg, 2 an arm)", dice: "using(legs) ? 1 : using(arm) ? 2 : 1d2" }
          - { condition: hindered, when: result == 1, untilSleep: true }
          - { condition: disarmed, when: result == 2 }
          - { condition: restricted, when: result == 2, untilSleep: true }
      - like: fortitudeSave
        when: vorpal && critical
        dc: ranks + level
        failure: [{ resource: hitPoints, amount: -1000 }, { condition: dying }]
      - payloadSave
  effects:
    - { like: ends, when: has(blade) }
    - { kind: grant, name: Blade }
    # The energy is taken before the roll, so that a user with none cannot swing, and comes back on a miss.
    - like: standardAction
      name: Strike
      wielded: true
      energy: 1
      range: 5 + 5 * lash
      effects: [{ like: swing, melee: true, bonus: ranks + str }]
    - { like: endsWhen, on: action, name: Let go }
  evolutions:
    secondType:
      name: Additional Damage Type
      text: The weapon has a second shape, and a move action changes it from one to the other.
      effects:
        - { count: reshaped, most: 1 }
        - { like: moveAction, name: Change shape, effects: [{ count: reshaped, add: "reshaped ? -1 : 1" }] }
    secondary: { name: Secondary Effect, text: Its blows carry one of the effects that a Dart can. }
    lash:
      text: The weapon becomes a whip, which reaches further and can trip or bind.
      effects:
        - like: whip
          name: Trip
          effects:
            - like: snare
              success: [{ roll: opposed, userTrait: str, trait: "str, dex", failure: [knockedDown] }]
        - like: whip
          name: Bind
          effects:
            - like: snare
              success:
                - { roll: opposed, userTrait: str, trait: "str, escapeArtist", failure: [{ block: bound }] }
    knockdown: A critical hit, or a called shot at the legs, leaves the target Prone.
    keen: { name: Keen Strike, most: 10, text: Each purchase widens the weapon's threat range. }
    thrown:
      name: Ranged Strike
      text: You can hurl the weapon a short way, and it is back in your hand by the next round.
      effects:
        - like: standardAction
          name: Throw
          energy: 1
          range: 30
          every: 1
          effects: [{ like: swing, bonus: ranks + dex }]
    sharp:
      name: Sharpness or Crushing
      text: After a critical hit or a called shot at a limb, the target saves or loses its use until a night's rest. A leg leaves it Hindered, and an arm Disarmed and Restricted.
      requires: keen
    shield:
      text: A floating screen comes with the weapon, and guards you in melee.
      effects: [{ modifier: meleeDefense, amount: 2, bonusType: equipment }]
    twin:
      name: Twin Blade
      text: A light second weapon lets you strike with both hands, at the usual penalties.
      effects:
        - like: fullAction
          name: Twin strike
          energy: 2
          range: 5 + 5 * lash
          effects:
            - { like: swing, melee: true, bonus: ranks + str - 4 }
            - { like: swing, regardless: true, melee: true, bonus: ranks + str - 8 }
    vorpal:
      text: After a critical hit, the target saves or is left Dying with no hit points.
      requires: sharp
