name: Damage Absorption
type: apPower
icon: [energy-shield, "#8c2f4b"]
templates:
  gain: { kind: modifier, stat: apStr, bonusType: stacking, rounds: lasts }
  abilityFed: { when: learn, style: apAbility, picked: apStr }
system:
  description: <p>Whenever physical damage reaches you, you roll these APs against its RAPs. What you earn comes off the damage, and raises the attributes or AP powers that you chose, for your APs of time.</p><p><strong>Ruling.</strong> The RAPs are dealt out one at a time, in the order that you chose; choose one thing twice to give it more. The limitations are ours.</p>
  aps: 6
  link: body
  apType: dice
  baseCost: "75"
  factorCost: "8"
  group: defense
  reach: self
  reactive: true
  values:
    lasts: "fleeting ? 1 : apRounds(aps)"
    gain: ceil(absorbed / 5)
  choices:
    - { id: first, like: abilityFed, name: Feeds first }
    - { id: second, name: Feeds second, when: learn, style: apAbility, picked: apBody }
    - { id: third, like: abilityFed, name: Feeds third, requires: extra > 0 }
    - { id: fourth, like: abilityFed, name: Feeds fourth, requires: extra > 1 }
    - { id: fifth, like: abilityFed, name: Feeds fifth, requires: extra > 2 }
    - { id: sixth, like: abilityFed, name: Feeds sixth, requires: extra > 3 }
  effects:
    - kind: trigger
      passive: true
      on: harming
      provided: "!(impactOnly && !physical) && !(energyOnly && physical)"
      effects:
        - kind: roll
          type: action
          by: bearer
          av: aps
          ev: aps
          ov: ceil(incoming / 5)
          rv: ceil(incoming / 5)
          success:
            - { kind: negate, what: damage, most: 5 * raps }
            - { like: gain, trait: $first, amount: ceil(gain / (2 + extra)) }
            - { like: gain, trait: $second, amount: ceil((gain - 1) / (2 + extra)) }
            - { like: gain, when: extra > 0, trait: $third, amount: ceil((gain - 2) / (2 + extra)) }
            - { like: gain, when: extra > 1, trait: $fourth, amount: ceil((gain - 3) / (2 + extra)) }
            - { like: gain, when: extra > 2, trait: $fifth, amount: ceil((gain - 4) / (2 + extra)) }
            - { like: gain, when: extra > 3, trait: $sixth, amount: ceil((gain - 5) / (2 + extra)) }
  evolutions:
    - id: extra
      name: Another Attribute or Power
      kind: bonus
      base: "5"
      most: "4"
      text: It feeds one more thing.
    - { id: impactOnly, name: Impacts Only, kind: limitation, factor: "-2", text: Energy passes it by. }
    - id: energyOnly
      kind: limitation
      factor: "-2"
      requires: "!impactOnly"
      requisite: not having Impacts Only
      text: Blades, bullets and blows pass it by.
    - { id: fleeting, kind: limitation, factor: "-2", text: What you gain lasts one round. }
