name: Teleport
like: movementPower
icon: [magic-portal, "#6a4fa3"]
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
    - id: purpose
      name: Use
      options: [{ id: journey, name: Teleport }, { id: memorize, name: Memorize this place }]
    - id: span
      name: Distance
      options:
        - { id: inSight, value: "10" }
        - { id: km10, name: Up to 10 km, value: "15" }
        - { id: km50, name: Up to 50 km, value: "20" }
        - { id: km100, name: Up to 100 km, value: "25" }
        - { id: km500, name: Up to 500 km, value: "30" }
        - { id: further, name: Over 500 km, value: "35" }
    - id: familiarity
      options:
        - { id: familiar, value: "0" }
        - { id: memorized, value: "0" }
        - { id: visited, name: Visited once, value: "5" }
        - { id: viewed, name: Seen remotely, value: "10" }
        - { id: unknown, value: "15" }
    - id: site
      name: Destination
      options:
        - { id: smallOpen, name: Small and open, value: "0" }
        - { id: largeOpen, name: Large and open, value: "-5" }
        - { id: largeCluttered, name: Large and cluttered, value: "5" }
        - { id: smallCluttered, name: Small and cluttered, value: "10" }
    - id: help
      style: many
      options:
        - { id: focused, name: Try to concentrate, value: "0" }
        - { id: forced, name: Pay double, value: "5" }
        - { id: quiet, name: Quiet surroundings, value: "2" }
        - { id: aided, name: Aided by another teleporter, value: "10" }
    - { id: company, style: many, options: [{ id: passengers, name: Take along the allies next to you }] }
    - { id: cargo, name: Pounds carried besides gear and passengers, style: number }
    - { id: doublings, name: Least doublings of your maximum load, style: number, total: "10" }
  blocks:
    arrive:
      - { kind: move, when: "!passengers", how: teleport, collision: [{ kind: block, name: arriveInSolid }] }
      - { kind: move, when: passengers, how: convoy, collision: [{ kind: block, name: arriveInSolid }] }
    riskMishap: [{ like: mishapRoll, when: natural == 1 || check <= dc + 5 * inCombat - 5 }]
  effects:
    - { kind: patch, when: memorize, minutes: "30", shape: none, reach: self }
    - like: concentrationCheck
      when: memorize
      success:
        - { kind: grant, what: place, amount: 1 + int + level }
        - { kind: tell, text: "The place is memorized. Up to {max(1, 1 + int + level)} can be kept in mind." }
    - { kind: tell, when: journey && aided, text: The helper pays 4 energy. }
    - kind: tell
      when: journey && paidFor
      text: The energy covers {twoToThe(paidFor)} times the maximum load.
    - { kind: move, when: journey && sure && !passengers, how: teleport }
    - { kind: move, when: journey && sure && passengers, how: convoy }
    - { like: concentrationCheck, when: journey && !sure && focused, dc: "12" }
    - like: check
      when: journey && !sure
      name: Teleport
      bonus: ranks + level + help + 2 * (focused && check >= 12)
      dc: dc + 5 * inCombat
      failure:
        - { kind: tell, text: The teleport goes astray. The GM chooses where it comes out. }
        - { kind: block, name: riskMishap }
      success:
        - kind: tell
          when: natural == 1
          text: The teleport goes astray. The GM chooses where it comes out.
        - { kind: block, name: riskMishap }
        - { kind: block, when: "!result", name: arrive }
