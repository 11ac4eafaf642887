name: Subdue a Mind
like: technique
icon: [brain-tentacle, "#7a2f74"]
system:
  description: <p>You lock minds with someone and wear them down, a contest each round, while neither of you can move or do anything else. Every loss costs the loser some of their resistance until they have rested. A subdued mind can no longer keep you out.</p>
  ranksFrom: telepathicMastery
  concentration: true
  values:
    lastRank: targetRanksIn(telepathicMastery) <= 1
    lastPoint: targetWill <= 1
  blocks:
    repulsed:
      - { kind: drain, to: user, trait: telepathicMastery, amount: "1", rounds: "4800" }
      - { kind: count, name: resolve, add: "-1" }
      - { kind: condition, when: resolve <= 0, to: user, condition: exhausted, rounds: "4800" }
      - { like: ends, when: resolve <= 0 }
  effects:
    - { like: heldFast, to: user }
    - { kind: condition, to: user, condition: vulnerable, tied: true }
    - { kind: count, to: user, when: (ranks) >= 1, name: resolve, start: ranks, most: ranks }
    - { like: mentalExhaustion }
    - like: fullAction
      to: user
      name: Bear down
      range: "1000"
      provided: has(mindLocked)
      effects:
        - like: masteryContest
          when: targetRanksIn(telepathicMastery) > 0 && targetRanksIn(telepathicMastery) + targetCha >= targetWill
          trait: telepathicMastery
          failure:
            - { kind: drain, trait: telepathicMastery, amount: "1", rounds: "4800" }
            - { kind: grant, when: lastRank, name: Subdued, rounds: "4800" }
            - { kind: tell, when: lastRank, text: The mind is subdued. }
            - { like: ends, when: lastRank }
          success: [{ kind: block, name: repulsed }]
        - like: masteryContest
          when: targetRanksIn(telepathicMastery) <= 0 || targetRanksIn(telepathicMastery) + targetCha < targetWill
          save: will
          failure:
            - { kind: modifier, stat: will, amount: "-1", bonusType: stacking, rounds: "4800" }
            - { kind: grant, when: lastPoint, name: Subdued, rounds: "4800" }
            - { kind: tell, when: lastPoint, text: The mind is subdued. }
            - { like: ends, when: lastPoint }
          success: [{ kind: block, name: repulsed }]
    - like: masteryContest
      trait: will, telepathicMastery
      success: [{ like: ends, to: user }]
      failure:
        - { kind: grant, name: Mind locked }
        - { kind: condition, condition: stunned, tied: true }
        - { like: heldFast }
        - { kind: condition, condition: vulnerable, tied: true }
        - { kind: count, name: failures, most: "1000" }
        - like: eachRound
          effects:
            - like: masteryContest
              trait: will, telepathicMastery
              bonus: -2 * failures
              success: [{ like: ends }]
              failure: [{ kind: count, name: failures, add: "1" }]
