name: Claws
type: apPower
icon: [wolverine-claws, "#8c2f4b"]
system:
  description: <p>You strike in close combat with your DEX as AV and these APs as EV. It is Killing combat.</p><p><strong>Ruling.</strong> The bonuses and limitations are ours. Fair Price brings the Base Cost down to what a gadget's EV costs.</p>
  aps: 6
  link: dex
  apType: dice
  baseCost: "25"
  factorCost: "1"
  action: standard
  reach: touch
  targets: "8"
  choices:
    - { id: edge, name: Combat, requires: sheathed, options: [{ id: killing }, { id: bashing }] }
  blocks:
    wounds:
      - { kind: damage, when: "!bashing", amount: 5 * raps, damageType: slashing }
      - { kind: damage, when: bashing, amount: 5 * raps, harm: nonlethal, damageType: bludgeoning }
  effects:
    - kind: roll
      when: "!ownAv"
      type: strike
      melee: true
      ev: aps
      success: [{ kind: block, name: wounds }]
    - { like: apStrike, when: ownAv, melee: true, success: [{ kind: block, name: wounds }] }
  evolutions:
    - { id: ownAv, name: Own AV, kind: bonus, factor: "1", text: The power's APs are the AV too. }
    - { id: sheathed, kind: bonus, base: "5", text: You may strike for Bashing damage. }
    - id: fairPrice
      kind: limitation
      base: "-20"
      text: For campaigns in which powers are not their own AV.
