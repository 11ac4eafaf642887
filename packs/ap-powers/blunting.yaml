name: Blunting
like: apDefense
icon: kevlar-vest
system:
  description: <p>Something supple that will not be pierced covers you. Of each hit's Killing damage, a RAP for every AP becomes Bashing. The Killing part is applied first, and is the first that Last Ditch Defense cancels.</p><p>It does nothing against harm with no impact, such as gas, poison, radiation or drowning.</p>
  aps: 4
  link: body
  baseCost: 10
  factorCost: 3
  effects:
    - modifier: blunting
      passive: true
      when: "!solidOnly"
      amount: 5 * aps
      only: not gas, not poison, not radiation, not drowning
    - { modifier: blunting, passive: true, when: solidOnly, amount: 5 * aps, only: "physical, not gas" }
  evolutions:
    solidOnly:
      name: Cannot Blunt Energy Attacks
      kind: limitation
      factor: -1
      text: It softens blades, bullets and blows, and nothing else.
