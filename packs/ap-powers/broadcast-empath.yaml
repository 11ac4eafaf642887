name: Broadcast Empath
type: apPower
icon: [chained-heart, "#8c2f4b"]
templates:
  feeling: { kind: condition, condition: compelled, detail: $emotion, tied: true, rounds: lasts }
system:
  description: <p>A mental attack that plants a feeling and does no damage. It lasts its RAPs of time, or until you let it go.</p><p><strong>Imposing</strong> an emotion takes RAPs of at least the target's MIND. The target knows, and can roll INT and WILL against those RAPs to break free. <strong>Adjusting an attitude</strong> and <strong>unnerving</strong> someone before questioning are subtle. A target with real grounds for doubt must first see through it, with INT and WILL against your INT and APs.</p><p><strong>Ruling.</strong> A subtle use earns one step for any RAPs, two for RAPs of at least MIND and three for twice MIND. Each step moves the attitude by one, or gives anyone +2 to Intimidate them. An imposed emotion is Compelled. The fearful flee you, the loving leave you alone, and the calm or despairing make no attacks.</p>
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
  values:
    subdued: calm || despair
    lasts: apRounds(raps)
  choices:
    - id: use
      options:
        - { id: impose, name: Impose an emotion }
        - { id: adjust, name: Adjust an attitude }
        - { id: unnerve, name: Unnerve for questioning }
        - { id: letGo, name: Let the feeling go }
    - id: emotion
      requires: impose
      options:
        - { id: fear }
        - { id: rage }
        - { id: despair }
        - { id: love }
        - { id: joy }
        - { id: calm }
    - id: way
      name: Make it
      requires: adjust
      options: [{ id: warmer, value: "1" }, { id: colder, value: "-1" }]
  blocks:
    struggle:
      - kind: roll
        type: action
        sphere: mental
        name: Break free
        ov: grip
        rv: grip
        success: [{ like: ends }]
  effects:
    - { kind: patch, when: letGo, action: free, friendly: "1" }
    - { like: ends, when: letGo }
    - { kind: tell, when: letGo, text: Whatever feeling this empath planted lifts. }
    - like: apStrike
      when: "!letGo"
      sphere: mental
      success:
        - { kind: tell, when: impose && raps < rivalMind, text: The feeling does not take hold. }
        - kind: group
          when: impose && raps >= rivalMind
          effects:
            - { like: feeling, when: fear, course: flee }
            - { like: feeling, when: love, course: spare }
            - { like: feeling, when: subdued, course: defend }
            - { like: feeling, when: rage || joy }
            - { kind: tell, when: fear, text: They are overcome by fear. }
            - { kind: tell, when: rage, text: They are overcome by rage. }
            - { kind: tell, when: despair, text: They are overcome by despair. }
            - { kind: tell, when: love, text: They are overcome by love. }
            - { kind: tell, when: joy, text: They are overcome by joy. }
            - { kind: tell, when: calm, text: They are overcome by calm. }
            - { kind: count, when: (raps) >= 1, name: grip, start: raps, most: raps, rounds: lasts }
            - like: standardAction
              name: Break free
              rounds: lasts
              effects: [{ kind: block, name: struggle }]
        - like: randomRoll
          when: "!impose"
          name: Steps
          dice: 1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)
          success:
            - { kind: count, when: (raps) >= 1, name: grip, start: raps, most: raps, rounds: lasts }
            - { kind: modifier, when: unnerve, stat: cowed, amount: 2 * result, rounds: lasts }
            - kind: tell
              when: unnerve
              text: "They are unnerved: anyone has +{2 * result} to Intimidate them, or {result} CS on the tables."
            - { kind: modifier, when: adjust, stat: attitude, amount: way * result, rounds: lasts }
            - like: standardAction
              name: Doubt the feeling
              rounds: lasts
              effects:
                - kind: roll
                  type: action
                  sphere: mental
                  name: See through it
                  rv: aps
                  success: [{ kind: block, name: struggle }]
        - kind: tell
          when: "!impose || raps >= rivalMind"
          text: It lasts this long.
          measure: time
          aps: raps
