name: Alter Memories
like: telepathyPower
icon: brain-leak
system:
  description: <p>With a touch you rewrite or blur something that a person remembers. In a fight you can muddle their training instead, so that one skill or power is weaker for a few rounds.</p>
  requires: levelIn(alterPerceptions) >= 2
  requisite: Alter Perceptions II
  like: memoryTouch
  save: will
  dc: 5 + ranks + level
  choices:
    purpose: { options: { rewrite: Rewrite a memory, blur: Blur a memory, muddle: Muddle a skill or power } }
    muddled: { name: Skill or power, style: learned, picked: notice, requires: muddle }
    variant:
      name: Form
      requires: evolutions && level >= levelIn(alterMemories)
      options:
        shun: { name: Aversion, requires: aversion }
        deep: { name: Deep Rewrite, requires: deepRewrite }
        single: Plain
        wide: { name: Shared Memory, requires: sharedMemory }
    subject: { like: willingSubject }
  effects:
    - { kind: patch, when: still, attack: none }
    - { kind: patch, when: "!muddle", narration: You and the GM settle what is now remembered. }
    - drain: $muddled
      when: muddle
      amount: "shun ? 4 : deep ? 2 : wide ? 1 : byLevel(1, 1, 2)"
      rounds: "shun || deep || wide ? 1d6 : byLevel(1d4, 1d6, 1d4)"
    - tell: A minor detail changes, such as the colour of a coat.
      when: rewrite && !shun && !deep && !wide && level == 1
    - tell: An everyday detail changes, such as someone's age or build.
      when: rewrite && !shun && !deep && (wide || level == 2)
    - tell: A significant detail changes, such as whether someone was armed.
      when: rewrite && !shun && !deep && !wide && level >= 3
    - { tell: "Anything may change, up to the whole memory.", when: rewrite && (shun || deep) }
    - trigger: action
      when: "!muddle"
      name: Recall the memory
      effects:
        - { like: willSave, when: shun, dc: 18, failure: [{ tell: The mind shies away from the subject. }] }
        - like: willSave
          when: "!shun || check >= 18"
          bonus: "!blur ? 0 : wide ? -4 : byLevel(-2, -4, -6)"
          success:
            - { tell: "The memory rings false, but the true one does not return.", when: rewrite }
            - { tell: The facts come back clearly for now., when: blur }
    - trigger: action
      when: "!muddle && targetRanksIn(telepathicMastery)"
      name: Search your own mind
      effects:
        - roll: check
          trait: will, telepathicMastery
          success: [{ tell: You find exactly what was tampered with. }]
  evolutions:
    deepRewrite: You can replace people, or a whole memory, and muddled training stays so for longer.
    aversion:
      text: The victim must steel themselves even to think of the memory, and muddled training loses more ranks.
      requires: deepRewrite
    sharedMemory:
      text: A modest change reaches everyone close to you, with no touch.
      effects: [{ like: nearby, when: wide, reach: self, attack: none, affects: others }]
