name: Bestow
like: rangedApPower
icon: glowing-hands
templates:
  exclusive: { kind: limitation, requisite: no other limitation of this sort }
system:
  description: <p>You give someone else powers, skills, attributes or advantages, whether or not you have them. Each costs you its Base Cost in AP hero points, which may be 100 at most. All that you have given out together may not pass your APs, with an advantage counting as one.</p><p>A gift lasts your APs of time. Within your range you can take back some or all of it sooner. When it comes back, so does half of what you paid.</p><p><strong>Ruling.</strong> A bestowed attribute or skill replaces a lower one. A part retaken refunds its share. A permanent gift no longer counts against your APs.</p>
  aps: 5
  sphere: mystical
  link: aura
  baseCost: 1000
  factorCost: 10
  group: alteration
  mental: true
  effects:
    - kind: bestow
      provided: >-
        (!onlyPowers || using(power)) && (!onlySkills || using(skill)) && (!onlyAttributes || using(attribute))
        && (!onlyAdvantages && !bequeathLuck || using(advantage))
        && (!bequeathBody || using(attribute) || using(advantage))
        && (!bequeathLore || using(skill) || using(advantage))
      ownOnly: bequeath || bequeathBody || bequeathLore || bequeathLuck
      mostEach: aps
      mostInAll: "noApLimit ? 0 : aps"
      mostBaseCost: "noCostLimit ? 0 : 100"
      refundPercent: "fullRefund ? 100 : 50"
      permanent: forever
      range: apFeet(aps)
      rounds: apRounds(aps)
  evolutions:
    noCostLimit:
      name: No BC Restriction
      kind: bonus
      factor: 2
      text: A gift may have any Base Cost. The price is a ruling.
    noApLimit:
      name: No AP Restriction
      kind: bonus
      factor: 3
      text: Each gift is held to your APs, but their sum is not. The price is a ruling.
    fullRefund:
      name: Full HP Refund
      kind: bonus
      factor: 2
      text: You get back all that you paid. The price is a ruling.
    forever:
      name: Permanent
      kind: bonus
      factor: 3
      text: A gift can be made to last, for its full purchase price and no refund. The price is a ruling.
    onlyPowers:
      name: Can Only Bestow Powers
      kind: limitation
      factor: -3
      text: You give powers and nothing else.
    onlySkills:
      like: exclusive
      name: Can Only Bestow Skills
      factor: -4
      text: You give skills and nothing else.
      requires: "!onlyPowers"
    onlyAdvantages:
      like: exclusive
      name: Can Only Bestow Advantages
      factor: -4
      text: You give advantages and nothing else.
      requires: "!onlyPowers && !onlySkills"
    onlyAttributes:
      like: exclusive
      name: Can Only Bestow Attributes
      factor: -4
      text: You give attributes and nothing else.
      requires: "!onlyPowers && !onlySkills && !onlyAdvantages"
    bequeath:
      name: Can Only Bequeath
      kind: limitation
      base: -250
      text: You give only what you have, and no more APs than you have of it.
    bequeathBody:
      like: exclusive
      name: Can Only Bequeath Attributes and Advantages
      base: -500
      text: You give only attributes and advantages that you have.
      requires: "!bequeath"
    bequeathLore:
      like: exclusive
      name: Can Only Bequeath Skills and Advantages
      base: -500
      text: You give only skills and advantages that you have.
      requires: "!bequeath && !bequeathBody"
    bequeathLuck:
      like: exclusive
      name: Can Only Bequeath Advantages
      base: -750
      text: You give only advantages that you have.
      requires: "!bequeath && !bequeathBody && !bequeathLore"
