name: Beam
like: attackPower
icon: [ringed-beam, "#b0441a"]
templates:
  elements:
    when: learn
    options:
      [
        { id: energy },
        { id: fire },
        { id: cold },
        { id: electricity },
        { id: acid },
        { id: sonic },
        { id: bludgeoning },
      ]
  ray: { kind: damage, amount: (level)d4, harm: $setting, damageType: $element }
system:
  description: <p>A ray from your hand that you can sweep across several targets in front of you. Each one costs energy and makes all of the rolls harder. Armor does not help them to avoid it, and there is no save.</p>
  action: standard
  energy: 2 * level * targets
  range: 30 + 5 * level
  targets: "100"
  arc: "120"
  attack: touch
  attackBonus: -2 * (targets - 1)
  choices:
    - { like: elements, id: element, name: Damage type }
    - { like: elements, id: secondElement, name: Second damage type, requires: secondType, picked: sonic }
    - { id: setting, requires: stun, options: [{ id: lethal, name: Damage }, { id: probing, name: Stun }] }
  effects:
    - { like: ray, when: "!secondType" }
    - { like: ray, when: secondType, secondType: $secondElement, dr: halved }
  evolutions:
    - id: stun
      text: You can set the beam to leave no wound. If it would have got through DR, the target saves or is Stunned.
      effects:
        - like: fortitudeSave
          when: probing && breached
          failure: [{ kind: condition, condition: stunned, rounds: 1d4 }]
    - id: continuing
      name: Continuing Damage
      text: The wound goes on burning for a few rounds.
      effects:
        - like: eachRound
          when: "!probing"
          rounds: 1d4
          effects: [{ kind: damage, amount: 1d4, damageType: $element }]
    - id: secondType
      name: Additional Damage Type
      text: The beam mixes two kinds of harm, so DR counts half unless it is made for both.
