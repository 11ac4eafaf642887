name: Alter Memories
like: telepathyPower
icon: [brain-leak, "#7a2f74"]
system:
  description: <p>With a touch you rewrite or blur something that a person remembers. In a fight you can muddle their training instead, so that one skill or power is weaker for a few rounds.</p>
  requires: levelIn(alterPerceptions) >= 2
  requisite: Alter Perceptions II
  energy: 3 * level
  reach: touch
  attack: touch
  sentientOnly: true
  save: will
  dc: 5 + ranks + level
  choices:
    - id: purpose
      options:
        - { id: rewrite, name: Rewrite a memory }
        - { id: blur, name: Blur a memory }
        - { id: muddle, name: Muddle a skill or power }
    - { id: muddled, name: Skill or power, style: learned, picked: notice, requires: muddle }
    - id: variant
      name: Form
      requires: evolutions && level >= levelIn(alterMemories)
      options:
        - { id: shun, name: Aversion, requires: aversion }
        - { id: deep, name: Deep Rewrite, requires: deepRewrite }
        - { id: single, name: Plain }
        - { id: wide, name: Shared Memory, requires: sharedMemory }
    - id: subject
      name: The subject
      style: many
      options: [{ id: still, name: Is willing or cannot move }]
  effects:
    - { kind: patch, when: still, attack: none }
    - { kind: patch, when: "!muddle", narration: You and the GM settle what is now remembered. }
    - kind: drain
      when: muddle
      trait: $muddled
      amount: "shun ? 4 : deep ? 2 : wide ? 1 : byLevel(1, 1, 2)"
      rounds: "shun || deep || wide ? 1d6 : byLevel(1d4, 1d6, 1d4)"
    - kind: tell
      when: rewrite && !shun && !deep && !wide && level == 1
      text: A minor detail changes, such as the colour of a coat.
    - kind: tell
      when: rewrite && !shun && !deep && (wide || level == 2)
      text: An everyday detail changes, such as someone's age or build.
    - kind: tell
      when: rewrite && !shun && !deep && !wide && level >= 3
      text: A significant detail changes, such as whether someone was armed.
    - { kind: tell, when: rewrite && (shun || deep), text: "Anything may change, up to the whole memory." }
    - like: freeAction
      when: "!muddle"
      name: Recall the memory
      effects:
        - like: willSave
          when: shun
          dc: "18"
          failure: [{ kind: tell, text: The mind shies away from the subject. }]
        - like: willSave
          when: "!shun || check >= 18"
          bonus: "!blur ? 0 : wide ? -4 : byLevel(-2, -4, -6)"
          success:
            - { kind: tell, when: rewrite, text: "The memory rings false, but the true one does not return." }
            - { kind: tell, when: blur, text: The facts come back clearly for now. }
    - like: freeAction
      when: "!muddle && targetRanksIn(telepathicMastery)"
      name: Search your own mind
      effects:
        - like: check
          trait: will, telepathicMastery
          success: [{ kind: tell, text: You find exactly what was tampered with. }]
  evolutions:
    - id: deepRewrite
      text: You can replace people, or a whole memory, and muddled training stays so for longer.
    - id: aversion
      text: The victim must steel themselves even to think of the memory, and muddled training loses more ranks.
      requires: deepRewrite
      requisite: Deep Rewrite
    - id: sharedMemory
      text: A modest change reaches everyone close to you, with no touch.
      effects: [{ like: nearby, when: wide, reach: self, attack: none, affects: others }]
