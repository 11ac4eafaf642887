name: Contingency
like: alterationPower
icon: [mantrap, "#2c7a4b"]
system:
  description: <p>You prime one action and name what sets it off. When that happens you spring it from your sheet, even out of turn. Until then it nags at your attacks and skills, and it is lost if time runs out.</p>
  narration: The GM says when the condition is met, and holds a primed power to its own range and action.
  crossClass: true
  minutes: "1"
  energy: 4 * level
  duration: 50 * level * (1 + lasting)
  reach: self
  values:
    able: "(deep ? !userHas(unconscious) || userHas(asleep) : !(userHas(dazed) || userHas(staggered) || userHas(stunned))) && (motionless || !(userHas(asleep) || userHas(immobile) || userHas(paralyzed)))"
  choices:
    - id: primed
      name: Primed action
      options:
        - { id: moveAction }
        - { id: attackAction, requires: level >= 3 }
        - { id: fullAction, name: Full-round action, requires: level >= 4 }
    - id: particulars
      name: The action
      style: many
      options: [{ id: usesPower, name: Uses a power }, { id: motionless, name: Needs no movement }]
    - { id: stored, name: Power, style: power, requires: usesPower }
  blocks:
    byHand:
      - { kind: turn, to: bearer, when: "!stored", what: action, amount: 1 + fullAction }
      - kind: tell
        to: bearer
        when: "!stored"
        text: Take the primed action now. It costs nothing of your turn.
  effects:
    - { like: ends }
    - { kind: modifier, stat: attack, amount: "-1" }
    - { kind: modifier, stat: skills, amount: "-2" }
    - kind: tell
      text: Sense Motive against DC 14, or against your Bluff, shows that you are waiting for something.
    - like: involuntaryAction
      when: "!stored"
      name: Spring
      provided: able
      effects: [{ kind: block, name: byHand }, { like: ends }]
    - like: involuntaryAction
      when: stored
      name: Spring
      range: "1000"
      provided: able
      effects: [{ kind: invoke, when: stored, power: $stored }, { like: ends }]
    - like: involuntaryAction
      name: Spring against higher initiative
      range: "1000"
      provided: able
      effects:
        - { like: opposedCheck, when: actsEarlier || !inCombat, userTrait: reflex, save: reflex }
        - kind: if
          test: (actsEarlier || !inCombat) && check >= result
          then: [{ kind: tell, to: bearer, text: They act first. Spring it once they have. }]
          else:
            - { kind: tell, to: bearer, text: You act first. }
            - { kind: block, name: byHand }
            - { kind: invoke, when: stored, power: $stored }
            - { like: ends, to: bearer }
  evolutions:
    - { id: lasting, name: Increased Duration, text: The action stays primed for longer. }
    - id: deep
      name: Deep Programming
      text: It can be sprung while you are dazed, stunned or asleep, though a sleeper cannot move.
