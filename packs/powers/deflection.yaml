name: Deflection
like: defensePower
icon: [shield-reflect, "#1f6a8c"]
templates:
  deflect:
    kind: trigger
    passive: true
    on: attacked
    asks: true
    action: standard
    energy: "4"
    provided: deflectable
  parry: { kind: roll, type: check, name: Deflection, bonus: ranks + dex + 4 * practised, dc: incoming + 1 }
system:
  description: <p>When a shot is about to hit you, give up one of your attacks to turn it aside. Your roll must beat the attacker's. It is offered on your row of the card, and is no use against an area.</p>
  action: standard
  energy: "4"
  reach: self
  reactive: true
  values:
    deflectable: ranged && !area && sensesAttacker
  blocks:
    redirected:
      - kind: group
        pick: "1000"
        effects:
          - { kind: roll, type: attack, bonus: ranks - 6, success: [{ kind: invoke, power: incoming }] }
  effects:
    - like: deflect
      name: Deflect
      effects:
        - like: parry
          success:
            - { kind: negate, what: attack }
            - kind: roll
              when: reflect
              to: other
              type: attack
              bonus: ranks - 4
              success: [{ kind: invoke, power: incoming }]
  evolutions:
    - { id: reflect, text: A deflected shot flies back at its source. }
    - id: redirect
      name: Improved Reflection
      text: A deflected shot can be sent at anyone.
      requires: reflect
      requisite: Reflect
      effects:
        - like: deflect
          name: Deflect at another
          effects:
            - { like: parry, success: [{ kind: negate, what: attack }, { kind: block, name: redirected }] }
    - id: practised
      name: Increased Effectiveness
      text: Deflecting is easier, though reflecting is not.
