name: Continuum Control
type: apPower
icon: [black-hole-bolas, "#8c2f4b"]
system:
  description: <p>You bend matter, energy, space and time. Tick as many uses as you like. They all happen in one action and on one roll, where separate powers would each take their own.</p><p><strong>Ruling.</strong> The list of uses and the price are ours.</p>
  aps: 8
  sphere: mental
  link: will
  apType: dice
  baseCost: "300"
  factorCost: "10"
  mental: true
  action: standard
  range: apFeet(aps)
  targets: "8"
  choices:
    - id: bends
      name: Uses
      style: many
      picked: blast
      options:
        - { id: blast, name: "Energy: Killing damage" }
        - { id: crush, name: "Gravity: Prone and Hindered" }
        - { id: hurl, name: "Space: thrown back" }
        - { id: slow, name: "Time: Dazed" }
        - { id: unmake, name: "Matter: BODY lowered" }
  effects:
    - like: apStrike
      success:
        - { kind: damage, when: blast, amount: 5 * raps, damageType: force }
        - { like: knockedDown, when: crush }
        - { kind: condition, when: crush, condition: hindered, rounds: raps }
        - { kind: move, when: hurl, how: push, feet: 5 * raps }
        - { kind: condition, when: slow, condition: dazed, rounds: raps }
        - { kind: modifier, when: unmake, stat: apBody, amount: -ceil(raps / 2), rounds: raps }
