name: Blade
type: power
folder: Attack
icon: [energy-sword, "#b0441a"]
system:
  description: <p>You shape a melee weapon out of energy, and then strike with it from your sheet. Forming it is free, and you pay only for blows that land. It cannot be broken, but vanishes if it leaves your hand.</p>
  narration: If you are disarmed, take the Let go action.
  group: attack
  action: standard
  provokes: false
  reach: self
  values:
    drugged: numbs || sedates
  choices:
    - id: edge
      name: Damage type
      when: learn
      options:
        - { id: slashing, name: Slashing }
        - { id: piercing, name: Piercing }
        - { id: bludgeoning, name: Bludgeoning }
        - { id: energy, name: Energy }
        - { id: fire, name: Fire }
        - { id: cold, name: Cold }
        - { id: electricity, name: Electricity }
    - id: secondEdge
      name: Second damage type
      when: learn
      requires: secondType
      picked: bludgeoning
      options:
        - { id: slashing, name: Slashing }
        - { id: piercing, name: Piercing }
        - { id: bludgeoning, name: Bludgeoning }
        - { id: energy, name: Energy }
        - { id: fire, name: Fire }
        - { id: cold, name: Cold }
        - { id: electricity, name: Electricity }
    - id: payload
      name: Secondary effect
      when: learn
      requires: secondary
      options:
        - { id: knowsContinuing, name: Continuing damage, value: "1" }
        - { id: knowsDefense, name: Lower Defense, value: "2" }
        - { id: knowsDr, name: Lower DR, value: "3" }
        - { id: knowsAbility, name: Ability damage, value: "4" }
        - { id: knowsDrug, name: Sleep or incapacitate, value: "5" }
    - { id: sapped, name: Ability damaged, when: learn, style: trait, picked: str, requires: knowsAbility }
    - id: loaded
      name: Carries
      requires: secondary
      options:
        - { id: festers, name: Continuing damage, requires: knowsContinuing }
        - { id: exposes, name: Lower Defense, requires: knowsDefense }
        - { id: corrodes, name: Lower DR, requires: knowsDr }
        - { id: saps, name: Ability damage, requires: knowsAbility }
        - { id: numbs, name: Incapacitate, requires: knowsDrug }
        - { id: sedates, name: Sleep, requires: knowsDrug }
  blocks:
    bound:
      - { kind: condition, condition: restrained, tied: true }
      - kind: trigger
        on: action
        name: Escape
        action: standard
        effects:
          - kind: roll
            type: opposed
            userTrait: str
            trait: str, escapeArtist
            success: [{ kind: negate, what: own }]
    refund: [{ kind: resource, to: user, resource: health, amount: "1" }]
    wound:
      - { kind: damage, when: "!reshaped && !drugged", amount: (level + 1)d6, damageType: $edge }
      - { kind: damage, when: reshaped && !drugged, amount: (level + 1)d6, damageType: $secondEdge }
      - { kind: damage, when: drugged, amount: (level + 1)d6, damageType: $edge, harm: probing }
      - { kind: condition, when: knockdown && critical, condition: prone }
      - kind: roll
        when: sharp && critical
        save: fortitude
        dc: ranks + level
        failure:
          - { kind: grant, name: Disabled limb }
          - kind: tell
            text: A limb is useless until it is treated. The GM says which, and what that prevents.
      - kind: roll
        when: vorpal && critical
        save: fortitude
        dc: ranks + level
        failure:
          - { kind: resource, resource: hitPoints, amount: "-1000" }
          - { kind: condition, condition: dying }
      - kind: roll
        when: secondary && (breached || !drugged)
        save: fortitude
        failure: [{ kind: block, name: payload }]
  effects:
    - { kind: negate, when: has(blade), what: own }
    - { kind: grant, name: Blade }
    # The energy is taken before the roll, so that a user with none cannot swing, and comes back on a miss.
    - kind: trigger
      on: action
      name: Strike
      action: standard
      energy: "1"
      range: 5 + 5 * lash
      headline: true
      effects:
        - kind: roll
          type: attack
          melee: true
          bonus: ranks + str
          threat: 20 - keen
          headline: true
          failure: [{ kind: block, name: refund }]
          success: [{ kind: block, name: wound }]
    - { kind: trigger, on: action, name: Let go, effects: [{ kind: negate, what: own }] }
  evolutions:
    - id: secondType
      name: Additional Damage Type
      text: The weapon has a second shape, and a move action changes it from one to the other.
      effects:
        - { kind: count, name: reshaped, most: "1" }
        - kind: trigger
          on: action
          name: Change shape
          action: move
          effects: [{ kind: count, name: reshaped, add: "reshaped ? -1 : 1" }]
    - { id: secondary, name: Secondary Effect, text: Its blows carry one of the effects that a Dart can. }
    - id: lash
      name: Lash
      text: The weapon becomes a whip, which reaches further and can trip or bind.
      effects:
        - kind: trigger
          on: action
          name: Trip
          action: standard
          energy: "1"
          range: "10"
          effects:
            - kind: roll
              type: attack
              melee: true
              touch: true
              bonus: ranks + str
              failure: [{ kind: block, name: refund }]
              success:
                - kind: roll
                  type: opposed
                  userTrait: str
                  trait: str, dex
                  failure: [{ kind: condition, condition: prone }]
        - kind: trigger
          on: action
          name: Bind
          action: standard
          energy: "1"
          range: "10"
          effects:
            - kind: roll
              type: attack
              melee: true
              touch: true
              bonus: ranks + str
              failure: [{ kind: block, name: refund }]
              success:
                - kind: roll
                  type: opposed
                  userTrait: str
                  trait: str, escapeArtist
                  failure: [{ kind: block, name: bound }]
    - id: knockdown
      name: Knockdown
      text: A critical hit leaves the target Prone.
      narration: The GM may allow a called shot at the legs to knock the target down too.
    - { id: keen, name: Keen Strike, most: "10", text: Each purchase widens the weapon's threat range. }
    - id: thrown
      name: Ranged Strike
      text: You can hurl the weapon a short way, and it is back in your hand by the next round.
      effects:
        - kind: trigger
          on: action
          name: Throw
          action: standard
          energy: "1"
          range: "30"
          every: "1"
          effects:
            - kind: roll
              type: attack
              bonus: ranks + dex
              threat: 20 - keen
              failure: [{ kind: block, name: refund }]
              success: [{ kind: block, name: wound }]
    - id: sharp
      name: Sharpness or Crushing
      text: After a critical hit, the target saves or loses the use of a limb.
      requires: keen
      requisite: Keen Strike
      narration: The GM may call for the same save after a called shot at a limb.
    - id: shield
      name: Shield
      text: A floating screen comes with the weapon, and guards you in melee.
      effects: [{ kind: modifier, stat: meleeDefense, amount: "2", bonusType: equipment }]
    - id: twin
      name: Twin Blade
      text: A light second weapon lets you strike with both hands, at the usual penalties.
      effects:
        - kind: trigger
          on: action
          name: Twin strike
          action: full
          energy: "2"
          range: 5 + 5 * lash
          effects:
            - kind: roll
              type: attack
              melee: true
              bonus: ranks + str - 4
              threat: 20 - keen
              failure: [{ kind: block, name: refund }]
              success: [{ kind: block, name: wound }]
            # `other` is the target here. It keeps a force field that stopped the first blow from cancelling the second.
            - kind: roll
              to: other
              type: attack
              melee: true
              bonus: ranks + str - 8
              threat: 20 - keen
              failure: [{ kind: block, name: refund }]
              success: [{ kind: block, name: wound }]
    - id: vorpal
      name: Vorpal
      text: After a critical hit, the target saves or is left Dying with no hit points.
      requires: sharp
      requisite: Sharpness or Crushing
