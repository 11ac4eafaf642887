name: Deflection
like: defensePower
icon: shield-reflect
templates:
  deflect: { like: reactionToAttack, action: standard, energy: 4, provided: deflectable }
  parry: { roll: check, name: Deflection, bonus: ranks + dex + 4 * practised, dc: incoming + 1 }
system:
  description: <p>When a shot is about to hit you, give up one of your attacks to turn it aside. Your roll must beat the attacker's. It is offered on your row of the card, and is no use against an area.</p>
  action: standard
  energy: 4
  reach: self
  reactive: true
  values:
    deflectable: ranged && !area && sensesAttacker
  blocks:
    redirected:
      - kind: group
        pick: 1000
        effects: [{ roll: attack, bonus: ranks - 6, success: [{ invoke: incoming }] }]
  effects:
    - like: deflect
      name: Deflect
      effects:
        - like: parry
          success:
            - { negate: attack }
            - { roll: attack, when: reflect, to: other, bonus: ranks - 4, success: [{ invoke: incoming }] }
  evolutions:
    reflect: A deflected shot flies back at its source.
    redirect:
      name: Improved Reflection
      text: A deflected shot can be sent at anyone.
      requires: reflect
      effects:
        - like: deflect
          name: Deflect at another
          effects: [{ like: parry, success: [{ negate: attack }, { block: redirected }] }]
    practised: { name: Increased Effectiveness, text: "Deflecting is easier, though reflecting is not." }
