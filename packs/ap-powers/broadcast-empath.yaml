name: Broadcast Empath
type: apPower
icon: [chained-heart, "#8c2f4b"]
system:
  description: <p>A mental attack that plants a feeling and does no damage. It lasts its RAPs of time, or until you end it.</p><p><strong>Imposing</strong> an emotion takes RAPs of at least the target's MIND. The target knows, and can roll INT and WILL against those RAPs to break free. <strong>Adjusting an attitude</strong> and <strong>unnerving</strong> someone before questioning are subtle. A target with real grounds for doubt must first see through it, with INT and WILL against your INT and APs.</p><p><strong>Ruling.</strong> A subtle use earns one step for any RAPs, two for RAPs of at least MIND and three for twice MIND. Each step moves the attitude by one, or gives you +2 on Intimidate. An imposed emotion is Compelled.</p>
  aps: 6
  sphere: mental
  link: will
  apType: dice
  baseCost: "20"
  factorCost: "5"
  mental: true
  action: standard
  range: apFeet(aps)
  targets: "8"
  choices:
    - id: use
      name: Use
      options:
        - { id: impose, name: Impose an emotion }
        - { id: adjust, name: Adjust an attitude }
        - { id: unnerve, name: Unnerve for questioning }
    - id: emotion
      name: Emotion
      requires: impose
      options:
        - { id: fear, name: Fear }
        - { id: rage, name: Rage }
        - { id: despair, name: Despair }
        - { id: love, name: Love }
        - { id: joy, name: Joy }
        - { id: calm, name: Calm }
    - id: attitude
      name: Attitude now
      requires: adjust
      picked: isNeutral
      options:
        - { id: isHostile, name: Hostile, value: "0" }
        - { id: isOpposed, name: Opposed, value: "1" }
        - { id: isSuspicious, name: Suspicious, value: "2" }
        - { id: isNeutral, name: Neutral, value: "3" }
        - { id: isFriendly, name: Friendly, value: "4" }
        - { id: isAwestruck, name: Awestruck, value: "5" }
    - id: way
      name: Make it
      requires: adjust
      options:
        - { id: warmer, name: Warmer, value: "1" }
        - { id: colder, name: Colder, value: "-1" }
  effects:
    - kind: roll
      type: strike
      sphere: mental
      av: aps
      ev: aps
      success:
        - { kind: tell, when: impose && raps < rivalMind, text: The feeling does not take hold. }
        - kind: group
          when: impose && raps >= rivalMind
          effects:
            - {
                kind: condition,
                condition: compelled,
                detail: $emotion,
                tied: true,
                rounds: &lasts apRounds(raps),
              }
            - &hold { kind: pool, layer: store, points: raps, rounds: *lasts }
            - kind: trigger
              on: action
              name: Break free
              action: standard
              rounds: *lasts
              effects:
                - &struggle {
                    kind: roll,
                    type: action,
                    sphere: mental,
                    name: Break free,
                    ov: pool,
                    rv: pool,
                    success: [{ kind: negate, what: own }],
                  }
        - kind: group
          when: "!impose"
          effects:
            - *hold
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 0",
                name: Hostile,
                rounds: *lasts,
              }
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 1",
                name: Opposed,
                rounds: *lasts,
              }
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 2",
                name: Suspicious,
                rounds: *lasts,
              }
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 3",
                name: Neutral,
                rounds: *lasts,
              }
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 4",
                name: Friendly,
                rounds: *lasts,
              }
            - {
                kind: grant,
                when: "adjust && max(0, min(5, attitude + way * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)))) == 5",
                name: Awestruck,
                rounds: *lasts,
              }
            - {
                kind: tell,
                when: adjust && warmer,
                text: "Steps warmer: {1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)}.",
              }
            - {
                kind: tell,
                when: adjust && colder,
                text: "Steps colder: {1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)}.",
              }
            - {
                kind: modifier,
                when: unnerve,
                to: user,
                versus: target,
                stat: intimidate,
                amount: 2 * (1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)),
                rounds: *lasts,
              }
            - {
                kind: tell,
                when: unnerve,
                text: "Column shifts in favour of anyone who questions them: {1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)}.",
              }
            - kind: trigger
              on: action
              name: Doubt the feeling
              action: standard
              rounds: *lasts
              effects:
                - {
                    kind: roll,
                    type: action,
                    sphere: mental,
                    name: See through it,
                    rv: aps,
                    success: [*struggle],
                  }
        - {
            kind: tell,
            when: "!impose || raps >= rivalMind",
            text: It lasts this long.,
            measure: time,
            aps: raps,
          }
