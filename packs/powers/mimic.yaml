name: Mimic
like: alterationPower
icon: duality
templates:
  copy: { invoke: $copied, only: $types, level: level, ranks: ranks }
system:
  description: <p>With a check, you copy a power that has reached you in this scene and use it on your target, at your ranks and no higher than your level. The copy stays yours for the scene. Each use costs its energy on top of Mimic's.</p>
  narration: The GM holds the copy to its own range and area.
  crossClass: true
  energy: 4
  duration: 100
  choices:
    types: { like: descriptorsKnown, name: Mimics }
    method:
      requires: defensive || leech
      options:
        copying: { name: Copy a power felt, value: 0 }
        studying: { name: Study defenses by touch, value: 1, requires: defensive }
        stealing: { name: Steal by touch, value: 1, requires: leech }
    copied: { name: Power to copy, style: felt, requires: "!method" }
    stolen: { name: Ability or power to steal, style: trait, picked: str, requires: stealing }
  effects:
    - { kind: patch, when: method, reach: touch, attack: touch }
    - like: powerCheck
      when: copied
      to: user
      name: Mimic
      dc: 12 + min(copied, level)
      success:
        - like: fullAction
          name: Use the copy
          energy: 4
          range: 1000
          effects: [copy]
    - { like: copy, when: "copied && check >= 12 + min(copied, level)" }
    - { tell: No power has reached the mimic in this scene., when: "!copied && !method" }
  evolutions:
    defensive:
      name: Defensive Mimicry
      text: A touch attack lays the target's defense powers open to copying.
      effects:
        - { grant: felt, when: studying, name: defense }
        - { tell: The mimic may now copy this target's defense powers., when: studying }
    moreTypes:
      name: Additional Effects Type
      text: You can mimic one more type of power for each time that you take this.
      most: 3
    leech:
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
            - { grant: felt, name: $stolen }
            - { drain: $stolen, amount: 100, steals: true, rounds: 1 + floor(margin / 2) }
