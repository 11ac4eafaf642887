name: Claws Being
like: apPower
icon: spiked-armor
templates:
  whenTouched: { trigger: contact, provided: unavoided, effects: [{ block: spines }] }
  whenStriking: { trigger: strikes, provided: melee, effects: [{ block: spines }] }
system:
  description: <p>Spines cover you. While they are out, anyone who hits you in close combat, or whom you hit, suffers an attack with these APs as AV and EV. That takes no action of yours. A Trick Shot gets past them.</p><p>You can also strike with them, using these APs as EV in place of STR.</p><p><strong>Ruling.</strong> The spines are Killing combat, and Always On is −1 FC.</p>
  aps: 5
  link: body
  baseCost: 20
  factorCost: 4
  group: defense
  action: free
  reach: self
  values:
    unavoided: trickShot <= unavoidable
  choices:
    use: { options: { bristle: { name: Put out the spines, requires: "!alwaysOn" }, slam: Strike with them } }
  blocks:
    spines:
      - roll: action
        to: other
        by: bearer
        av: aps
        ev: aps
        success: [{ damage: 5 * raps, damageType: piercing }]
  effects:
    - { kind: patch, when: slam, reach: touch, action: standard, aggressive: 1 }
    - roll: strike
      when: slam
      melee: true
      ev: aps
      success: [{ damage: 5 * raps, damageType: piercing }]
    - { if: bristle, then: [whenTouched, whenStriking] }
  evolutions:
    unavoidable:
      kind: bonus
      factor: 2
      text: Only the hard Trick Shot, at +3 columns on OV and RV, gets past the spines.
    alwaysOn:
      kind: limitation
      factor: -1
      text: The spines never go in.
      effects:
        - { like: whenTouched, passive: true }
        - { like: whenStriking, passive: true }
