name: Contingency
like: alterationPower
icon: mantrap
templates:
  spring: { like: involuntaryAction, name: Spring, provided: able }
system:
  description: <p>You prime one action and name what sets it off. When that happens you spring it from your sheet, even out of turn. Until then it nags at your attacks and skills, and it is lost if time runs out.</p>
  narration: The GM says when the condition is met, and holds a primed power to its own range and action.
  crossClass: true
  minutes: 1
  energy: 4 * level
  duration: 50 * level * (1 + lasting)
  reach: self
  values:
    able: "(deep ? !userHas(unconscious) || userHas(asleep) : !(userHas(dazed) || userHas(staggered) || userHas(stunned))) && (motionless || !(userHas(asleep) || userHas(immobile) || userHas(paralyzed)))"
  choices:
    primed:
      name: Primed action
      options:
        moveAction:
        attackAction: { requires: level >= 3 }
        fullAction: { name: Full-round action, requires: level >= 4 }
    particulars:
      name: The action
      style: many
      options: { usesPower: Uses a power, motionless: Needs no movement }
    stored: { name: Power, style: power, requires: usesPower }
  blocks:
    byHand:
      - { turn: action, to: bearer, when: "!stored", amount: 1 + fullAction }
      - { tell: Take the primed action now. It costs nothing of your turn., to: bearer, when: "!stored" }
  effects:
    - ends
    - { modifier: attack, amount: -1 }
    - { modifier: skills, amount: -2 }
    - { tell: "Sense Motive against DC 14, or against your Bluff, shows that you are waiting for something." }
    - { like: spring, when: "!stored", effects: [{ block: byHand }, ends] }
    - { like: spring, when: stored, range: 1000, effects: [{ invoke: $stored, when: stored }, ends] }
    - like: spring
      name: Spring against higher initiative
      range: 1000
      effects:
        - { like: reflexSave, type: opposed, when: actsEarlier || !inCombat, userTrait: reflex }
        - if: (actsEarlier || !inCombat) && check >= result
          then: [{ tell: They act first. Spring it once they have., to: bearer }]
          else:
            - { tell: You act first., to: bearer }
            - { block: byHand }
            - { invoke: $stored, when: stored }
            - { like: ends, to: bearer }
  evolutions:
    lasting: { name: Increased Duration, text: The action stays primed for longer. }
    deep:
      name: Deep Programming
      text: It can be sprung while you are dazed, stunned or asleep, though a sleeper cannot move.
