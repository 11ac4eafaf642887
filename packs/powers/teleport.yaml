name: Teleport
like: movementPower
icon: magic-portal
system:
  description: <p>With a clear picture of a place in mind, you go there, however far it is. A memorized place is sure. Anywhere else takes a check that grows harder with distance, strangeness and clutter, and a bad miss is dangerous.</p>
  energy: "memorize ? 0 : (4 + 4 * paidFor) * (1 + forced)"
  shape: spot
  throughWalls: true
  dc: "memorize ? 12 : max(span, measured) + familiarity + site"
  narration: On a journey to another scene, the GM moves the tokens.
  values:
    share: (carried + cargo + passengers * companyWeight) / max(1, maxCarried)
    paidFor: max(doublings, ceil(log2(share)))
    sure: memorized || knownSpot
    km: spotDistance / 3281
    measured: "unseen ? 15 + 5 * ((km > 10) + (km > 50) + (km > 100) + (km > 500)) : 10"
  choices:
    purpose: { name: Use, options: { journey: Teleport, memorize: Memorize this place } }
    span:
      name: Distance
      options:
        inSight: 10
        km10: { name: Up to 10 km, value: 15 }
        km50: { name: Up to 50 km, value: 20 }
        km100: { name: Up to 100 km, value: 25 }
        km500: { name: Up to 500 km, value: 30 }
        further: { name: Over 500 km, value: 35 }
    familiarity:
      options:
        familiar: 0
        memorized: 0
        visited: { name: Visited once, value: 5 }
        viewed: { name: Seen remotely, value: 10 }
        unknown: 15
    site:
      name: Destination
      options:
        smallOpen: { name: Small and open, value: 0 }
        largeOpen: { name: Large and open, value: -5 }
        largeCluttered: { name: Large and cluttered, value: 5 }
        smallCluttered: { name: Small and cluttered, value: 10 }
    help:
      style: many
      options:
        focused: { name: Try to concentrate, value: 0 }
        forced: { name: Pay double, value: 5 }
        quiet: { name: Quiet surroundings, value: 2 }
        aided: { name: Aided by another teleporter, value: 10 }
    company: { style: many, options: { passengers: Take along the allies next to you } }
    cargo: { name: Pounds carried besides gear and passengers, style: number }
    doublings: { name: Least doublings of your maximum load, style: number, total: 10 }
  blocks:
    arrive:
      - { move: teleport, when: "!passengers", collision: [{ block: arriveInSolid }] }
      - { move: convoy, when: passengers, collision: [{ block: arriveInSolid }] }
    riskMishap: [{ like: mishapRoll, when: natural == 1 || check <= dc + 5 * inCombat - 5 }]
  effects:
    - { kind: patch, when: memorize, minutes: 30, shape: none, reach: self }
    - like: concentrationCheck
      when: memorize
      success:
        - { grant: place, amount: 1 + int + level }
        - { tell: "The place is memorized. Up to {max(1, 1 + int + level)} can be kept in mind." }
    - { tell: The helper pays 4 energy., when: journey && aided }
    - { tell: "The energy covers {twoToThe(paidFor)} times the maximum load.", when: journey && paidFor }
    - { move: teleport, when: journey && sure && !passengers }
    - { move: convoy, when: journey && sure && passengers }
    - { like: concentrationCheck, when: journey && !sure && focused, dc: 12 }
    - roll: check
      when: journey && !sure
      name: Teleport
      bonus: ranks + level + help + 2 * (focused && check >= 12)
      dc: dc + 5 * inCombat
      failure: [{ tell: The teleport goes astray. The GM chooses where it comes out. }, { block: riskMishap }]
      success:
        - { tell: The teleport goes astray. The GM chooses where it comes out., when: natural == 1 }
        - { block: riskMishap }
        - { block: arrive, when: "!result" }
