name: Mimic
like: alterationPower
icon: [duality, "#2c7a4b"]
system:
  description: <p>With a check, you copy a power that has reached you in this scene and use it on your target, at your ranks and no higher than your level. The copy stays yours for the scene. Each use costs its energy on top of Mimic's.</p>
  narration: The GM holds the copy to its own range and area.
  crossClass: true
  energy: "4"
  duration: "100"
  choices:
    - { like: descriptorsKnown, name: Mimics }
    - id: method
      requires: defensive || leech
      options:
        - { id: copying, name: Copy a power felt, value: "0" }
        - { id: studying, name: Study defenses by touch, value: "1", requires: defensive }
        - { id: stealing, name: Steal by touch, value: "1", requires: leech }
    - { id: copied, name: Power to copy, style: felt, requires: "!method" }
    - { id: stolen, name: Ability or power to steal, style: trait, picked: str, requires: stealing }
  effects:
    - { kind: patch, when: method, reach: touch, attack: touch }
    - like: check
      when: copied
      to: user
      name: Mimic
      bonus: ranks + level
      dc: 12 + min(copied, level)
      success:
        - like: fullAction
          name: Use the copy
          energy: "4"
          range: "1000"
          effects: [{ kind: invoke, power: $copied, only: $types, level: level, ranks: ranks }]
    - kind: invoke
      when: copied && check >= 12 + min(copied, level)
      power: $copied
      only: $types
      level: level
      ranks: ranks
    - { kind: tell, when: "!copied && !method", text: No power has reached the mimic in this scene. }
  evolutions:
    - id: defensive
      name: Defensive Mimicry
      text: A touch attack lays the target's defense powers open to copying.
      effects:
        - { kind: grant, when: studying, what: felt, name: defense }
        - { kind: tell, when: studying, text: The mimic may now copy this target's defense powers. }
    - id: moreTypes
      name: Additional Effects Type
      text: You can mimic one more type of power for each time that you take this.
      most: "3"
    - id: leech
      name: Power Leech
      text: With a touch, and a power check against Will, you take an ability or power from the target for a few rounds. The more you win by, the longer you keep it.
      requires: ranksIn(inhibit) >= 1
      requisite: Inhibit
      narration: A stolen power can be copied until the GM sees it return.
      effects:
        - like: willContest
          when: stealing
          name: Power Leech
          userBonus: ranks + level
          failure:
            - { kind: grant, what: felt, name: $stolen }
            - { kind: drain, trait: $stolen, amount: "100", steals: true, rounds: 1 + floor(margin / 2) }
