name: Force Field
like: defensePower
icon: bubble-field
templates:
  field: { pool: field, points: strength, cooldown: 1, delay: 6 - level }
system:
  description: <p>A shell of energy takes hits in your place, 10 points for every 4 ranks or part of 4. A hit that it soaks up whole loses its side effects too. Your armor adds nothing to Defense meanwhile.</p><p>It falls when it is emptied or a critical hit gets through, and then needs a round to cool. Gas, poison and weather pass it by.</p><p>An optimized field is stronger against one sort of attack and weaker against the rest. A specialized one is stronger still, and lets the rest through.</p>
  like: stance
  energy: 5
  upkeep: 1
  values:
    strength: 10 * ceil(ranks / 4) * (1 + specialized) / (1 + stretched)
  choices:
    tuning: { when: learn, picked: even, options: { even, optimized, specialized } }
    tunedTo:
      name: Tuned against
      when: learn
      requires: "!even"
      picked: vsEnergy
      options: { vsEnergy: Energy, vsPhysical: Physical, vsMelee: Melee, vsRanged: Ranged }
    mode:
      name: Field
      requires: enviro || expanding
      options:
        ordinary:
        filter: { name: Enviro field, requires: enviro }
        stretched: { name: Expanded, requires: expanding }
    link: { name: Linked attack, style: power, requires: linked }
  effects:
    - { like: field, when: even && !filter }
    - { like: field, when: optimized && vsEnergy && !filter, favours: energy }
    - { like: field, when: specialized && vsEnergy && !filter, only: energy }
    - { like: field, when: optimized && vsPhysical && !filter, favours: physical }
    - { like: field, when: specialized && vsPhysical && !filter, only: physical }
    - { like: field, when: optimized && vsMelee && !filter, favours: melee }
    - { like: field, when: specialized && vsMelee && !filter, only: melee }
    - { like: field, when: optimized && vsRanged && !filter, favours: ranged }
    - { like: field, when: specialized && vsRanged && !filter, only: ranged }
  evolutions:
    enviro:
      name: Enviro Field
      text: You can raise a thin field instead, which stops no blows but keeps out dust, spores and fumes.
      effects: [{ grant: immunity, when: filter, name: gas }]
    expanding:
      name: Expanding Force Field
      text: Target yourself and one companion within reach, no larger than you. Each gets a field of half the points.
      effects: [{ kind: patch, when: stretched, reach: touch, targets: 2, friendly: 1 }]
    regenerating:
      name: Regenerating Force Field
      text: The field mends each round. If it is brought down, it comes back by itself once it has cooled.
      effects:
        - trigger: round
          when: "!filter"
          provided: pool < floor(strength)
          effects: [{ resource: pool, amount: 1d4 + con }]
        - trigger: expiry
          when: "!filter && !stretched"
          provided: broken
          effects:
            - trigger: expiry
              rounds: 1
              provided: "!early"
              effects: [{ invoke: Force Field, level: level, pays: false }]
    linked:
      name: Linked Attack
      text: One of your attack powers lashes anyone who strikes the field in melee. You pay its cost each time.
      effects: [{ trigger: contact, when: link, effects: [{ invoke: $link, to: other }] }]
