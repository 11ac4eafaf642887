name: Alter Self
like: alterationPower
icon: [duality-mask, "#2c7a4b"]
system:
  description: <p>You change how you look, more deeply at each level, and gain nothing but the disguise. Holding the shape distracts you and keeps you from regaining Health. A shock to body or mind may snap you back.</p>
  narration: The GM decides whether the new look is within reach of this level.
  energy: 5 + grade
  duration: "(lasting ? 50 : 10) * grade"
  reach: self
  values:
    grade: level - 2 * another
  choices:
    - id: subject
      requires: alterOther && level >= 3
      options: [{ id: yourself }, { id: another, name: A willing creature }]
    - id: likeness
      style: many
      options: [{ id: impersonates, name: Pass as a particular person or species }]
    - id: stature
      name: Size
      requires: grade >= 4
      options:
        - { id: sameSize, name: Unchanged, value: "0" }
        - { id: oneLarger, name: One step larger, value: "1" }
        - { id: oneSmaller, name: One step smaller, value: "-1" }
  effects:
    - { like: ends }
    - { kind: modifier, stat: skills, amount: "-2" }
    - { kind: modifier, stat: attack, amount: "-2" }
    - { kind: modifier, stat: saves, amount: "-2" }
    - { kind: modifier, stat: restLoss, amount: "100" }
    - { kind: modifier, stat: disguise, amount: ranks + grade }
    - { kind: modifier, when: grade >= 4, stat: size, amount: stature }
    - kind: tell
      when: grade == 1
      text: Colouring and clothes can change, and height and build by 10%. A Fine object can be hidden.
    - kind: tell
      when: grade == 2
      text: Colouring, clothes and age can change, and height and build by 25%. A Diminutive object can be hidden.
    - kind: tell
      when: grade == 3
      text: Even sex and telltale features can change, and height and build by 50%. A Tiny object can be hidden.
    - kind: tell
      when: grade >= 4
      text: Even species can change, size by one step, and height and build by 100%. A Small object can be hidden.
    # The modifiers above start once the change is over, so this roll counts them itself.
    - like: check
      when: impersonates
      trait: disguise
      bonus: ranks + grade - 2
      dc: "0"
      success: [{ kind: tell, text: "Seeing through the likeness takes a Notice check against DC {check}." }]
    - like: standardAction
      name: Hide an object
      effects:
        - like: check
          trait: sleightOfHand
          bonus: ranks + grade
          dc: "0"
          success: [{ kind: tell, text: "Finding it takes a Notice check against DC {check}." }]
    - kind: trigger
      on: afflicted
      effects:
        - { like: ends, when: dazing >= 4 || impairment >= 2 }
        - like: concentrationCheck
          when: dazing < 4 && impairment < 2
          dc: 10 + grade
          failure: [{ like: ends }]
  evolutions:
    - id: alterOther
      text: You can change a willing creature by touch, though less well than yourself.
      effects: [{ kind: patch, when: another, reach: touch, friendly: "1" }]
    - { id: lasting, name: Increased Duration, text: The change lasts much longer. }
