name: Claws Being
type: apPower
icon: [spiked-armor, "#8c2f4b"]
templates:
  whenTouched: { kind: trigger, on: contact, provided: unavoided, effects: [{ kind: block, name: spines }] }
  whenStriking: { kind: trigger, on: strikes, provided: melee, effects: [{ kind: block, name: spines }] }
system:
  description: <p>Spines cover you. While they are out, anyone who hits you in close combat, or whom you hit, suffers an attack with these APs as AV and EV. That takes no action of yours. A Trick Shot gets past them.</p><p>You can also strike with them, using these APs as EV in place of STR.</p><p><strong>Ruling.</strong> The spines are Killing combat, and Always On is −1 FC.</p>
  aps: 5
  link: body
  baseCost: "20"
  factorCost: "4"
  group: defense
  action: free
  reach: self
  values:
    unavoided: trickShot <= unavoidable
  choices:
    - id: use
      options:
        - { id: bristle, name: Put out the spines, requires: "!alwaysOn" }
        - { id: slam, name: Strike with them }
  blocks:
    spines:
      - kind: roll
        type: action
        to: other
        by: bearer
        av: aps
        ev: aps
        success: [{ kind: damage, amount: 5 * raps, damageType: piercing }]
  effects:
    - { kind: patch, when: slam, reach: touch, action: standard, aggressive: "1" }
    - kind: roll
      when: slam
      type: strike
      melee: true
      ev: aps
      success: [{ kind: damage, amount: 5 * raps, damageType: piercing }]
    - { kind: if, test: bristle, then: [{ like: whenTouched }, { like: whenStriking }] }
  evolutions:
    - id: unavoidable
      kind: bonus
      factor: "2"
      text: Only the hard Trick Shot, at +3 columns on OV and RV, gets past the spines.
    - id: alwaysOn
      kind: limitation
      factor: "-1"
      text: The spines never go in.
      effects:
        - { like: whenTouched, passive: true }
        - { like: whenStriking, passive: true }
