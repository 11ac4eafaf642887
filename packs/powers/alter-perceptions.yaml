name: Alter Perceptions
like: telepathyPower
icon: [psychic-waves, "#7a2f74"]
system:
  description: <p>You edit what one person's senses report. That can spoil their aim in a fight, hide something from a search, or leave a false impression that lasts until it is questioned. Cameras and bystanders are not fooled.</p>
  energy: level
  duration: "mislead ? 0 : conceal ? 3 + floor(level / 2) : 1 + level"
  sentientOnly: true
  values:
    penalty: "wide ? -4 : byLevel(-2, -4, -6)"
    mastered: level >= levelIn(alterPerceptions)
  choices:
    - id: purpose
      options:
        - { id: distort, name: Distort their senses in a fight }
        - { id: conceal, name: Hide an item }
        - { id: mislead, name: Leave a false impression }
        - { id: pacify, name: Seem harmless, requires: totalDeception && mastered }
        - { id: fade, name: Fade from their sight, requires: totalDeception && mastered }
        - { id: swap, name: Make their ally look like you or yours, requires: falseFace && mastered }
    - id: scale
      style: many
      requires: massDelusion && mastered && (distort || conceal || mislead)
      options: [{ id: wide, name: Everyone in sight }]
  effects:
    - { kind: patch, when: mislead, narration: You and the GM settle what the target perceives. }
    - like: willContest
      when: "!swap"
      name: Alter Perceptions
      userBonus: 4 + ranks + cha
      failure:
        - { kind: modifier, when: distort || conceal, stat: notice, amount: penalty }
        - { kind: modifier, when: distort || conceal, stat: search, amount: penalty }
        - kind: modifier
          when: distort
          stat: attack
          versus: user
          amount: "wide ? -1 : byLevel(-1, -1, -2)"
        - kind: tell
          when: mislead && level == 1 && !wide
          text: One sense is fooled about a minor detail, such as a colour.
        - kind: tell
          when: mislead && (level == 2 || wide)
          text: Two senses are fooled about an everyday detail, such as someone's age or build.
        - kind: tell
          when: mislead && !wide && (level == 3 || level > 3 && !totalDeception)
          text: Three senses are fooled about a significant detail, such as whether someone is armed.
        - kind: tell
          when: mislead && !wide && level > 3 && totalDeception
          text: Four senses are fooled about a major detail, such as someone's species.
        - like: freeAction
          when: mislead
          name: Think back under questioning
          effects: [{ like: willSave, dc: 12 + level, success: [{ like: ends }] }]
        - { kind: modifier, when: fade, to: user, versus: target, stat: concealment, amount: "50" }
        - kind: condition
          when: pacify
          condition: influenced
          detail: treats the telepath as a bystander
          course: spare
          tied: true
        - { like: endsWhen, when: pacify, on: targeted, provided: fromMaker && !telepathic }
        - { like: endsWhen, when: pacify, on: action, name: See the telepath attack an ally }
  evolutions:
    - id: totalDeception
      text: You can fake major details, pass for a bystander until you attack, or all but vanish from the target's sight.
    - id: falseFace
      text: The target mistakes one of its allies for you, or for one of yours. Name that ally with an order, and it attacks nobody else.
      effects:
        - like: willSave
          when: swap
          dc: "18"
          failure:
            - kind: condition
              condition: influenced
              detail: mistakes an ally for an enemy
              course: attack
              tied: true
    - id: massDelusion
      text: A modest deception reaches everyone whom you can see.
      effects: [{ kind: patch, when: wide, targets: "1000" }]
