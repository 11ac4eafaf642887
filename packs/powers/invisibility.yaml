name: Invisibility
like: defensePower
icon: [invisible, "#1f6a8c"]
system:
  description: <p>You vanish from sight, and attacks on you may miss outright. Attacking ends it, as does a hit from energy or an area, and using another power takes a check to stay hidden. A blow in melee shows you for a round.</p>
  narration: You still leave tracks.
  energy: 5 + spectra
  upkeep: "1"
  reach: self
  values:
    disrupted: area || !physical
  choices:
    - { like: spectra, requires: level > 1 || extraSense, total: level - 1 + extraSense }
    - { id: air, options: [{ id: clear }, { id: hazy, name: "Dust or rain" }] }
  blocks:
    flicker:
      - { kind: condition, condition: revealed, rounds: "1" }
      - { kind: modifier, stat: stealth, amount: "hazy ? -5 : -10", rounds: "1" }
    hold:
      - like: check
        name: Invisibility
        bonus: ranks + level
        dc: 10 + incomingCost
        failure: [{ like: ends }]
  effects:
    - { kind: condition, to: user, condition: invisible, tied: true }
    - { kind: modifier, to: user, stat: concealment, amount: "hazy ? 20 : 50" }
    - { kind: modifier, to: user, stat: stealth, amount: "hazy ? 5 : 10" }
    - { kind: block, name: veilSpectra }
    - { like: endsWhen, to: user, on: attacking }
    - { like: endsWhenHurt, to: user, provided: disrupted }
    - { kind: trigger, to: user, on: contact, effects: [{ kind: block, name: flicker }] }
    - kind: trigger
      to: user
      on: power
      provided: incomingCost > 0 && !using(invisibility)
      effects: [{ kind: block, name: hold }]
  evolutions:
    - id: widened
      name: Radius
      text: Allies who stay close to you vanish too, from ordinary sight only.
      effects:
        - { like: nearby, affects: allies, friendly: "1" }
        - kind: zone
          follows: user
          effects:
            - kind: if
              test: "!self"
              then:
                - { kind: condition, condition: invisible, tied: true }
                - { kind: modifier, stat: concealment, amount: "hazy ? 20 : 50" }
                - { kind: modifier, stat: stealth, amount: "hazy ? 5 : 10" }
                - { like: endsWhen, on: attacking }
                - { like: endsWhenHurt, provided: disrupted }
                - { kind: trigger, on: contact, effects: [{ kind: block, name: flicker }] }
                - kind: trigger
                  on: power
                  provided: incomingCost > 0
                  effects: [{ kind: block, name: hold }]
    - { id: extraSense, name: Additional Visual Sense, text: You can hide from one more kind of sight. }
