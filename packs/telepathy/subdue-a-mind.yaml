name: Subdue a Mind
like: technique
icon: brain-tentacle
system:
  description: <p>You lock minds with someone and wear them down, a contest each round, while neither of you can move or do anything else. Every loss costs the loser some of their resistance until they have rested. A subdued mind can no longer keep you out.</p>
  ranksFrom: telepathicMastery
  concentration: true
  values:
    lastRank: targetRanksIn(telepathicMastery) <= 1
    lastPoint: targetWill <= 1
  blocks:
    repulsed:
      - { drain: telepathicMastery, to: user, amount: 1, rounds: 4800 }
      - { count: resolve, add: -1 }
      - { condition: exhausted, when: resolve <= 0, to: user, rounds: 4800 }
      - { like: ends, when: resolve <= 0 }
  effects:
    - { like: heldFast, to: user }
    - { condition: vulnerable, to: user, tied: true }
    - { count: resolve, to: user, when: ranks >= 1, start: ranks, most: ranks }
    - mentalExhaustion
    - like: fullAction
      to: user
      name: Bear down
      range: 1000
      provided: has(mindLocked)
      effects:
        - like: masteryContest
          when: targetRanksIn(telepathicMastery) > 0 && targetRanksIn(telepathicMastery) + targetCha >= targetWill
          trait: telepathicMastery
          failure:
            - { drain: telepathicMastery, amount: 1, rounds: 4800 }
            - { kind: grant, when: lastRank, name: Subdued, rounds: 4800 }
            - { tell: The mind is subdued., when: lastRank }
            - { like: ends, when: lastRank }
          success: [{ block: repulsed }]
        - like: masteryContest
          when: targetRanksIn(telepathicMastery) <= 0 || targetRanksIn(telepathicMastery) + targetCha < targetWill
          save: will
          failure:
            - { modifier: will, amount: -1, bonusType: stacking, rounds: 4800 }
            - { kind: grant, when: lastPoint, name: Subdued, rounds: 4800 }
            - { tell: The mind is subdued., when: lastPoint }
            - { like: ends, when: lastPoint }
          success: [{ block: repulsed }]
    - like: masteryContest
      trait: will, telepathicMastery
      success: [{ like: ends, to: user }]
      failure:
        - { kind: grant, name: Mind locked }
        - { condition: stunned, tied: true }
        - heldFast
        - { condition: vulnerable, tied: true }
        - { count: failures, most: 1000 }
        - trigger: round
          effects:
            - like: masteryContest
              trait: will, telepathicMastery
              bonus: -2 * failures
              success: [ends]
              failure: [{ count: failures, add: 1 }]
