name: Forget
like: telepathyPower
icon: brain-dump
system:
  description: <p>Your touch cuts a fact or a short stretch of time out of someone's memory, and leaves a gap. In a fight it can briefly take away their training in one skill or power.</p>
  requires: levelIn(alterMemories) >= 4
  requisite: Alter Memories IV
  like: memoryTouch
  choices:
    purpose: { options: { erase: Erase a memory, unlearn: Suppress a skill or power } }
    lost: { name: Skill or power, style: learned, picked: notice, requires: unlearn }
    subject: { like: willingSubject }
  effects:
    - { kind: patch, when: still, attack: none }
    - kind: patch
      when: erase
      narration: You and the GM settle what is lost. A traumatic memory may linger like a bad dream.
    - like: willContest
      name: Forget
      userBonus: level + cha
      failure:
        - { drain: $lost, when: unlearn, amount: 2 * level, rounds: margin }
        - { tell: "A minor fact is gone, or 10 seconds.", when: erase && level == 1 }
        - { tell: "An everyday fact is gone, or 30 seconds.", when: erase && level == 2 }
        - { tell: "A significant fact is gone, or 1 minute.", when: erase && level == 3 }
        - { tell: "A major fact is gone, or 5 minutes.", when: erase && level >= 4 }
