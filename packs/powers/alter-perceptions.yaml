name: Alter Perceptions
like: telepathyPower
icon: psychic-waves
system:
  description: <p>You edit what one person's senses report. That can spoil their aim in a fight, hide something from a search, or leave a false impression that lasts until it is questioned. Cameras and bystanders are not fooled.</p>
  energy: level
  duration: "mislead ? 0 : conceal ? 3 + floor(level / 2) : 1 + level"
  sentientOnly: true
  values:
    penalty: "wide ? -4 : byLevel(-2, -4, -6)"
    mastered: level >= levelIn(alterPerceptions)
  choices:
    purpose:
      options:
        distort: Distort their senses in a fight
        conceal: Hide an item
        mislead: Leave a false impression
        pacify: { name: Seem harmless, requires: totalDeception && mastered }
        fade: { name: Fade from their sight, requires: totalDeception && mastered }
        swap: { name: Make their ally look like you or yours, requires: falseFace && mastered }
    scale:
      style: many
      requires: massDelusion && mastered && (distort || conceal || mislead)
      options: { wide: Everyone in sight }
  effects:
    - { kind: patch, when: mislead, narration: You and the GM settle what the target perceives. }
    - like: willContest
      when: "!swap"
      name: Alter Perceptions
      userBonus: 4 + ranks + cha
      failure:
        - { modifier: [notice, search], when: distort || conceal, amount: penalty }
        - { modifier: attack, when: distort, versus: user, amount: "wide ? -1 : byLevel(-1, -1, -2)" }
        - tell: One sense is fooled about a minor detail, such as a colour.
          when: mislead && level == 1 && !wide
        - tell: Two senses are fooled about an everyday detail, such as someone's age or build.
          when: mislead && (level == 2 || wide)
        - tell: Three senses are fooled about a significant detail, such as whether someone is armed.
          when: mislead && !wide && (level == 3 || level > 3 && !totalDeception)
        - tell: Four senses are fooled about a major detail, such as someone's species.
          when: mislead && !wide && level > 3 && totalDeception
        - trigger: action
          when: mislead
          name: Think back under questioning
          effects: [{ like: willSave, dc: 12 + level, success: [ends] }]
        - { modifier: concealment, when: fade, to: user, versus: target, amount: 50 }
        - condition: influenced
          when: pacify
          detail: treats the telepath as a bystander
          course: spare
          tied: true
        - { like: endsWhen, when: pacify, on: targeted, provided: fromMaker && !telepathic }
        - { like: endsWhen, when: pacify, on: action, name: See the telepath attack an ally }
  evolutions:
    totalDeception: You can fake major details, pass for a bystander until you attack, or all but vanish from the target's sight.
    falseFace:
      text: The target mistakes one of its allies for you, or for one of yours. Name that ally with an order, and it attacks nobody else.
      effects:
        - like: willSave
          when: swap
          dc: 18
          failure:
            - { condition: influenced, detail: mistakes an ally for an enemy, course: attack, tied: true }
    massDelusion:
      text: A modest deception reaches everyone whom you can see.
      effects: [{ kind: patch, when: wide, targets: 1000 }]
