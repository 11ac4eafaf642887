name: Aura of Pain
like: rangedApPower
icon: screaming
system:
  description: <p>Pain fills your APs of volume. It does no damage. Whoever it earns RAPs against suffers for that many APs of time, and rolls BODY and MIND against those RAPs on each of their turns to shake it off. A defense that suits the source of the pain adds to RV.</p><p><strong>Ruling.</strong> It is priced as Aura of Fear, and is a physical attack that objects do not feel. You choose whether its victims flee, which is Compelled, or double over, which is Staggered.</p>
  aps: 10
  sphere: mystical
  link: aura
  apType: dice
  baseCost: 30
  factorCost: 5
  shape: circle
  size: apRadius(aps)
  affects: others
  values:
    lasts: apRounds(raps)
  choices:
    reflex: { name: The victims, options: { flee, writhe: Double over } }
    shielded: { name: APs of a suitable defense, style: number, total: 100 }
  effects:
    - like: apStrike
      when: "!construct"
      rv: rivalBody + shielded
      success:
        - condition: compelled
          when: flee
          detail: Get away from the pain
          course: flee
          tied: true
          rounds: lasts
        - { condition: staggered, when: writhe, tied: true, rounds: lasts }
        - trigger: round
          rounds: lasts
          effects:
            - roll: action
              name: Overcome the pain
              av: rollerBody
              ev: rollerMind
              ov: raps
              rv: raps
              success: [ends]
