name: Air Control
like: rangedApPower
icon: tornado
system:
  description: <p>You move the air, as a single gust or as a vortex that stands for as long as you concentrate.</p><p><strong>Ruling.</strong> These uses and bonuses are ours. A gust is a Bashing attack that also drives its target back 5 feet a RAP. A vortex fills your APs plus 5 of volume, around a calm eye 10 feet across. It tests each creature's STR on the way in and on each of its turns, and any RAPs throw it Prone. Those inside are Hindered. They can hold on to something, which spares them for a round, or fight their way out with DEX and STR.</p>
  aps: 6
  sphere: mental
  link: int
  apType: dice
  baseCost: 20
  factorCost: 9
  targets: 8
  choices: { use: { options: { gust, vortex } } }
  blocks:
    buffet:
      - roll: action
        by: user
        name: Buffeting
        av: aps
        ev: aps
        ov: rivalStr
        rv: rivalStr
        success: [knockedDown, { damage: 5 * raps, when: debris, damageType: slashing }]
  effects:
    - kind: patch
      when: vortex
      shape: circle
      size: max(15, apRadius(aps + 5)) + 5 * wideEye
      hollow: 5 + 5 * wideEye
      concentration: "!selfSustaining"
    - like: apStrike
      when: gust
      success:
        - { damage: 5 * raps, harm: nonlethal, damageType: "bludgeoning, gas" }
        - { move: push, feet: 5 * raps }
    - kind: zone
      when: vortex
      effects:
        - { condition: hindered, tied: true }
        - { block: buffet }
        - { trigger: round, provided: "!has(holdingOn)", effects: [{ block: buffet }] }
        - like: moveAction
          name: Hold on
          effects:
            - roll: action
              name: Hold on
              av: rollerStr
              ov: aps
              rv: aps
              success: [{ kind: grant, name: Holding on, rounds: 2 }]
        - like: moveAction
          name: Fight through
          effects:
            - roll: action
              name: Fight through
              ov: aps
              rv: aps
              success:
                - { negate: condition, name: prone }
                - { tell: They may move this far through the vortex., measure: distance, aps: raps - 1 }
  evolutions:
    wideEye: { kind: bonus, factor: 1, text: "The eye, and the vortex with it, is 10 feet wider." }
    debris:
      name: Flying Debris
      kind: bonus
      factor: 1
      text: Buffeting also deals its RAPs as Killing damage.
    selfSustaining:
      name: Self-Sustaining
      kind: bonus
      factor: 1
      text: A vortex needs no concentration, and lasts your APs of time.
      effects: [{ kind: patch, when: vortex, duration: apRounds(aps) }]
    discerning:
      kind: bonus
      factor: 1
      text: A vortex leaves your allies alone.
      effects: [{ kind: patch, when: vortex, affects: enemies }]
