name: Continuum Control
like: rangedApPower
icon: black-hole-bolas
system:
  description: <p>You bend matter, energy, space and time. Tick as many uses as you like. They all happen in one action and on one roll, where separate powers would each take their own.</p><p><strong>Ruling.</strong> The list of uses and the price are ours.</p>
  aps: 8
  sphere: mental
  link: will
  apType: dice
  baseCost: 300
  factorCost: 10
  mental: true
  targets: 8
  choices:
    bends:
      name: Uses
      style: many
      picked: blast
      options:
        blast: "Energy: Killing damage"
        crush: "Gravity: Prone and Hindered"
        hurl: "Space: thrown back"
        slow: "Time: Dazed"
        unmake: "Matter: BODY lowered"
  effects:
    - like: apStrike
      success:
        - { damage: 5 * raps, when: blast, damageType: force }
        - { like: knockedDown, when: crush }
        - { condition: hindered, when: crush, rounds: raps }
        - { move: push, when: hurl, feet: 5 * raps }
        - { condition: dazed, when: slow, rounds: raps }
        - { modifier: apBody, when: unmake, amount: -ceil(raps / 2), rounds: raps }
