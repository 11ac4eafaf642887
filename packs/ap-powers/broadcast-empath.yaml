name: Broadcast Empath
like: rangedApPower
icon: chained-heart
templates:
  feeling: { condition: compelled, detail: $emotion, tied: true, rounds: lasts }
  grip: { count: grip, when: raps >= 1, start: raps, most: raps, rounds: lasts }
system:
  description: <p>A mental attack that plants a feeling and does no damage. It lasts its RAPs of time, or until you let it go.</p><p><strong>Imposing</strong> an emotion takes RAPs of at least the target's MIND. The target knows, and can roll INT and WILL against those RAPs to break free. <strong>Adjusting an attitude</strong> and <strong>unnerving</strong> someone before questioning are subtle. A target with real grounds for doubt must first see through it, with INT and WILL against your INT and APs.</p><p><strong>Ruling.</strong> A subtle use earns one step for any RAPs, two for RAPs of at least MIND and three for twice MIND. Each step moves the attitude by one, or gives anyone +2 to Intimidate them. An imposed emotion is Compelled. The fearful flee you, the loving leave you alone, and the calm or despairing make no attacks.</p>
  aps: 6
  sphere: mental
  link: will
  apType: dice
  baseCost: 20
  factorCost: 5
  mental: true
  targets: 8
  values:
    subdued: calm || despair
    lasts: apRounds(raps)
  choices:
    use:
      options:
        impose: Impose an emotion
        adjust: Adjust an attitude
        unnerve: Unnerve for questioning
        letGo: Let the feeling go
    emotion: { requires: impose, options: { fear, rage, despair, love, joy, calm } }
    way: { name: Make it, requires: adjust, options: { warmer: 1, colder: -1 } }
  blocks:
    struggle: [{ roll: action, sphere: mental, name: Break free, ov: grip, rv: grip, success: [ends] }]
  effects:
    - { kind: patch, when: letGo, action: free, friendly: 1 }
    - { like: ends, when: letGo }
    - { tell: Whatever feeling this empath planted lifts., when: letGo }
    - like: apStrike
      when: "!letGo"
      sphere: mental
      success:
        - { tell: The feeling does not take hold., when: impose && raps < rivalMind }
        - kind: group
          when: impose && raps >= rivalMind
          effects:
            - { like: feeling, when: fear, course: flee }
            - { like: feeling, when: love, course: spare }
            - { like: feeling, when: subdued, course: defend }
            - { like: feeling, when: rage || joy }
            - { tell: They are overcome by fear., when: fear }
            - { tell: They are overcome by rage., when: rage }
            - { tell: They are overcome by despair., when: despair }
            - { tell: They are overcome by love., when: love }
            - { tell: They are overcome by joy., when: joy }
            - { tell: They are overcome by calm., when: calm }
            - grip
            - { like: standardAction, name: Break free, rounds: lasts, effects: [{ block: struggle }] }
        - roll: random
          when: "!impose"
          name: Steps
          dice: 1 + (raps >= rivalMind) + (raps >= 2 * rivalMind)
          success:
            - grip
            - { modifier: cowed, when: unnerve, amount: 2 * result, rounds: lasts }
            - tell: "They are unnerved: anyone has +{2 * result} to Intimidate them, or {result} CS on the tables."
              when: unnerve
            - { modifier: attitude, when: adjust, amount: way * result, rounds: lasts }
            - like: standardAction
              name: Doubt the feeling
              rounds: lasts
              effects:
                - roll: action
                  sphere: mental
                  name: See through it
                  rv: aps
                  success: [{ block: struggle }]
        - { tell: It lasts this long., when: "!impose || raps >= rivalMind", measure: time, aps: raps }
