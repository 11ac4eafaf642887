name: Deflection
type: power
folder: Defense
icon: [shield-reflect, "#1f6a8c"]
system:
  description: <p>When a shot is about to hit you, give up one of your attacks to turn it aside. Your roll must beat the attacker's. It is offered on your row of the card, and is no use against an area.</p>
  group: defense
  action: standard
  energy: "4"
  reach: self
  reactive: true
  values:
    deflectable: ranged && !area && !has(unaware)
  effects:
    - kind: trigger
      passive: true
      on: attacked
      name: Deflect
      asks: true
      action: standard
      energy: "4"
      provided: deflectable
      effects:
        - kind: roll
          type: check
          name: Deflection
          bonus: ranks + dex + 4 * practised
          dc: incoming + 1
          success:
            - { kind: negate, what: attack }
            - kind: roll
              when: reflect
              to: other
              type: attack
              bonus: ranks - 4
              success: [{ kind: invoke, power: incoming }]
  evolutions:
    - { id: reflect, name: Reflect, text: A deflected shot flies back at its source. }
    - id: redirect
      name: Improved Reflection
      text: A deflected shot can be sent at anyone.
      requires: reflect
      requisite: Reflect
      narration: If a redirected shot hits, the GM applies it to its new target.
      effects:
        - kind: trigger
          passive: true
          on: attacked
          name: Deflect at another
          asks: true
          action: standard
          energy: "4"
          provided: deflectable
          effects:
            - kind: roll
              type: check
              name: Deflection
              bonus: ranks + dex + 4 * practised
              dc: incoming + 1
              success:
                - { kind: negate, what: attack }
                - kind: trigger
                  on: action
                  name: Redirect the shot
                  range: "1000"
                  rounds: "1"
                  effects:
                    - kind: roll
                      type: attack
                      bonus: ranks - 6
                      success: [{ kind: tell, text: The deflected shot strikes this target instead. }]
                    - { kind: negate, what: own }
    - id: practised
      name: Increased Effectiveness
      text: Deflecting is easier, though reflecting is not.
