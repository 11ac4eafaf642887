name: Claws
like: apPower
icon: wolverine-claws
system:
  description: <p>You strike in close combat with your DEX as AV and these APs as EV. It is Killing combat.</p><p><strong>Ruling.</strong> The bonuses and limitations are ours. Fair Price brings the Base Cost down to what a gadget's EV costs.</p>
  aps: 6
  link: dex
  apType: dice
  baseCost: 25
  factorCost: 1
  action: standard
  reach: touch
  targets: 8
  choices:
    edge: { name: Combat, requires: sheathed, options: { killing, bashing } }
  blocks:
    wounds:
      - { damage: 5 * raps, when: "!bashing", damageType: slashing }
      - { damage: 5 * raps, when: bashing, harm: nonlethal, damageType: bludgeoning }
  effects:
    - { roll: strike, when: "!ownAv", melee: true, ev: aps, success: [{ block: wounds }] }
    - { like: apStrike, when: ownAv, melee: true, success: [{ block: wounds }] }
  evolutions:
    ownAv: { name: Own AV, kind: bonus, factor: 1, text: The power's APs are the AV too. }
    sheathed: { kind: bonus, base: 5, text: You may strike for Bashing damage. }
    fairPrice: { kind: limitation, base: -20, text: For campaigns in which powers are not their own AV. }
