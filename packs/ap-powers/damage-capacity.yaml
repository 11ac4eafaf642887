name: Damage Capacity
like: apDefense
icon: armor-upgrade
templates:
  capacity: { pool: capacity, passive: true, sphere: $against, points: 5 * aps }
system:
  description: <p>You can take a further RAP of one sphere's damage for every AP, before your Health is touched. It adds nothing to your RV, nor to the points that you may spend on it. Buy it once for each sphere.</p><p>It comes back by Recovery checks, with the sphere's resistance attribute against the RAPs that it has left. That difficulty is never above the column before the attribute's own. A Desperation Recovery is for this or for your Health, and not both.</p>
  aps: 5
  link: body
  baseCost: 25
  factorCost: 6
  choices:
    against: { name: Sphere, when: learn, options: { physical, mental, mystical } }
  effects:
    - { like: capacity, when: consumable, recovers: never }
    - { like: capacity, when: commonResource || rareResource, recovers: atFacility }
    - { like: capacity, when: fullRecovery, recovers: fully }
    - { like: capacity, when: infrastructure, recovers: fullyAtFacility }
    - capacity
  evolutions:
    rebooting:
      name: Instant Recovery
      kind: bonus
      factor: 3
      text: A minute with simple tools brings all of it back.
      effects:
        - like: fullAction
          passive: true
          name: Instant recovery
          provided: "!inCombat"
          effects: [{ resource: pool, amount: 5 * aps }]
    fullRecovery:
      kind: bonus
      factor: 2
      requires: "!(consumable || commonResource || rareResource)"
      requisite: no other way of recovering
      text: Any Recovery check brings all of it back.
    infrastructure:
      name: Full Recovery With Infrastructure
      kind: bonus
      factor: 1
      requires: "!(consumable || commonResource || rareResource || fullRecovery)"
      requisite: no other way of recovering
      text: A Recovery check at a forge, clinic or the like brings all of it back. Elsewhere it is rolled as usual.
    commonResource:
      name: Needs a Common Resource
      kind: limitation
      factor: -1
      requires: "!(consumable || rebooting)"
      requisite: no other way of recovering
      text: It recovers only at a workshop or clinic.
    rareResource:
      name: Needs a Rare Resource
      kind: limitation
      factor: -2
      requires: "!(consumable || rebooting || commonResource)"
      requisite: no other way of recovering
      text: It recovers only at one place, slowly and dearly.
    consumable:
      name: Consumable-Based Recovery
      kind: bonus
      text: It stands for potions or the like. All of it comes back when you restock, and none of it otherwise.
      effects:
        - trigger: action
          passive: true
          name: Restock
          provided: "!inCombat"
          effects: [{ resource: pool, amount: 5 * aps }]
    plentiful:
      name: Plentiful Consumables
      kind: bonus
      factor: 1
      most: 2
      requires: consumable
      text: You are unlikely to run out.
    scarce:
      name: Scarce Consumables
      kind: limitation
      factor: -1
      most: 2
      requires: consumable
      text: They are rare or dear.
