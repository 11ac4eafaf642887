name: Beam
like: attackPower
icon: ringed-beam
templates:
  beams: { like: elements, options: { bludgeoning } }
  ray: { damage: (level)d4, harm: $setting, damageType: $element }
system:
  description: <p>A ray from your hand that you can sweep across several targets in front of you. Each one costs energy and makes all of the rolls harder. Armor does not help them to avoid it, and there is no save.</p>
  action: standard
  energy: 2 * level * targets
  range: 30 + 5 * level
  targets: 100
  arc: 120
  attack: touch
  attackBonus: -2 * (targets - 1)
  choices:
    element: { like: beams, name: Damage type }
    secondElement: { like: beams, name: Second damage type, requires: secondType, picked: sonic }
    setting: { requires: stun, options: { lethal: Damage, probing: Stun } }
  effects:
    - { like: ray, when: "!secondType" }
    - { like: ray, when: secondType, secondType: $secondElement, dr: halved }
  evolutions:
    stun:
      text: You can set the beam to leave no wound. If it would have got through DR, the target saves or is Stunned.
      effects:
        - { like: fortitudeSave, when: probing && breached, failure: [{ condition: stunned, rounds: 1d4 }] }
    continuing:
      name: Continuing Damage
      text: The wound goes on burning for a few rounds.
      effects:
        - { trigger: round, when: "!probing", rounds: 1d4, effects: [{ damage: 1d4, damageType: $element }] }
    secondType:
      name: Additional Damage Type
      text: The beam mixes two kinds of harm, so DR counts half unless it is made for both.
