name: Damage Absorption
like: apDefense
icon: energy-shield
templates:
  gain: { modifier: apStr, bonusType: stacking, rounds: lasts }
  abilityFed: { when: learn, style: apAbility, picked: apStr }
system:
  description: <p>Whenever physical damage reaches you, you roll these APs against its RAPs. What you earn comes off the damage, and raises the attributes or AP powers that you chose, for your APs of time.</p><p><strong>Ruling.</strong> The RAPs are dealt out one at a time, in the order that you chose; choose one thing twice to give it more. The limitations are ours.</p>
  aps: 6
  link: body
  apType: dice
  baseCost: 75
  factorCost: 8
  values:
    lasts: "fleeting ? 1 : apRounds(aps)"
    gain: ceil(absorbed / 5)
  choices:
    first: { like: abilityFed, name: Feeds first }
    second: { name: Feeds second, when: learn, style: apAbility, picked: apBody }
    third: { like: abilityFed, name: Feeds third, requires: extra > 0 }
    fourth: { like: abilityFed, name: Feeds fourth, requires: extra > 1 }
    fifth: { like: abilityFed, name: Feeds fifth, requires: extra > 2 }
    sixth: { like: abilityFed, name: Feeds sixth, requires: extra > 3 }
  effects:
    - trigger: harming
      passive: true
      provided: "!(impactOnly && !physical) && !(energyOnly && physical)"
      effects:
        - roll: action
          by: bearer
          av: aps
          ev: aps
          ov: ceil(incoming / 5)
          rv: ceil(incoming / 5)
          success:
            - { negate: damage, most: 5 * raps }
            - { like: gain, trait: $first, amount: ceil(gain / (2 + extra)) }
            - { like: gain, trait: $second, amount: ceil((gain - 1) / (2 + extra)) }
            - { like: gain, when: extra > 0, trait: $third, amount: ceil((gain - 2) / (2 + extra)) }
            - { like: gain, when: extra > 1, trait: $fourth, amount: ceil((gain - 3) / (2 + extra)) }
            - { like: gain, when: extra > 2, trait: $fifth, amount: ceil((gain - 4) / (2 + extra)) }
            - { like: gain, when: extra > 3, trait: $sixth, amount: ceil((gain - 5) / (2 + extra)) }
  evolutions:
    extra: { name: Another Attribute or Power, kind: bonus, base: 5, most: 4, text: It feeds one more thing. }
    impactOnly: { name: Impacts Only, kind: limitation, factor: -2, text: Energy passes it by. }
    energyOnly:
      kind: limitation
      factor: -2
      requires: "!impactOnly"
      requisite: not having Impacts Only
      text: Blades, bullets and blows pass it by.
    fleeting: { kind: limitation, factor: -2, text: What you gain lasts one round. }
