name: Invisibility
like: defensePower
icon: invisible
system:
  description: <p>You vanish from sight, and attacks on you may miss outright. Attacking ends it, as does a hit from energy or an area, and using another power takes a check to stay hidden. A blow in melee shows you for a round.</p>
  narration: You still leave tracks.
  energy: 5 + spectra
  upkeep: 1
  reach: self
  values:
    disrupted: area || !physical
  choices:
    spectra: { like: spectra, requires: level > 1 || extraSense, total: level - 1 + extraSense }
    air: { options: { clear, hazy: Dust or rain } }
  blocks:
    flicker: [{ condition: revealed, rounds: 1 }, { modifier: stealth, amount: "hazy ? -5 : -10", rounds: 1 }]
    hold: [{ like: powerCheck, name: Invisibility, dc: 10 + incomingCost, failure: [ends] }]
  effects:
    - { condition: invisible, to: user, tied: true }
    - { modifier: concealment, to: user, amount: "hazy ? 20 : 50" }
    - { modifier: stealth, to: user, amount: "hazy ? 5 : 10" }
    - { block: veilSpectra }
    - { like: endsWhen, to: user, on: attacking }
    - { like: endsWhenHurt, to: user, provided: disrupted }
    - { trigger: contact, to: user, effects: [{ block: flicker }] }
    - trigger: power
      to: user
      provided: incomingCost > 0 && !using(invisibility)
      effects: [{ block: hold }]
  evolutions:
    widened:
      name: Radius
      text: Allies who stay close to you vanish too, from ordinary sight only.
      effects:
        - { like: nearby, affects: allies, friendly: 1 }
        - kind: zone
          follows: user
          effects:
            - if: "!self"
              then:
                - { condition: invisible, tied: true }
                - { modifier: concealment, amount: "hazy ? 20 : 50" }
                - { modifier: stealth, amount: "hazy ? 5 : 10" }
                - { like: endsWhen, on: attacking }
                - { like: endsWhenHurt, provided: disrupted }
                - { trigger: contact, effects: [{ block: flicker }] }
                - { trigger: power, provided: incomingCost > 0, effects: [{ block: hold }] }
    extraSense: { name: Additional Visual Sense, text: You can hide from one more kind of sight. }
