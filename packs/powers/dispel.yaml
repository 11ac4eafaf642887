name: Dispel
like: defensePower
icon: magic-swirl
system:
  description: <p>You try to unravel the newest power running on a target, if it is of a type that you have studied. You pay that power's cost on top of your own and must outroll its maker. Harm already done stays.</p><p>With an action in hand, you can also race an instant power aimed at you, Reflex against Reflex, to stop it.</p>
  energy: 4
  range: 30 + 5 * level
  choices:
    types: { like: descriptorsKnown, name: Dispels }
    breadth: { name: Aim at, requires: areaDispel, options: { single: One target, sweep: An area } }
  effects:
    - { negate: running, name: $types, bonus: ranks + wis, most: "sweep ? 100 : 1" }
    - trigger: targeted
      passive: true
      name: Counter
      asks: true
      action: standard
      energy: 4 + incomingCost
      provided: instant && sensesAttacker && (tech && using(tech) || genetic && using(genetic) || psi && using(psi) || training && using(training))
      effects:
        - { like: reflexSave, type: opposed, by: other, userTrait: reflex, failure: [{ negate: attack }] }
  evolutions:
    moreTypes:
      name: Additional Effects Type
      text: You can dispel one more type of power for each time that you take this.
      most: 3
    areaDispel:
      name: Area Effect Dispel
      text: You can contest every power of your types in a small area, including those that fill an area themselves.
      effects: [{ like: nearby, when: sweep }]
