name: Alter Self
like: alterationPower
icon: duality-mask
system:
  description: <p>You change how you look, more deeply at each level, and gain nothing but the disguise. Holding the shape distracts you and keeps you from regaining Health. A shock to body or mind may snap you back.</p>
  narration: The GM decides whether the new look is within reach of this level.
  energy: 5 + grade
  duration: "(lasting ? 50 : 10) * grade"
  reach: self
  values:
    grade: level - 2 * another
  choices:
    subject: { requires: alterOther && level >= 3, options: { yourself, another: A willing creature } }
    likeness: { style: many, options: { impersonates: Pass as a particular person or species } }
    stature:
      name: Size
      requires: grade >= 4
      options:
        sameSize: { name: Unchanged, value: 0 }
        oneLarger: { name: One step larger, value: 1 }
        oneSmaller: { name: One step smaller, value: -1 }
  effects:
    - ends
    - { modifier: [skills, attack, saves], amount: -2 }
    - { modifier: restLoss, amount: 100 }
    - { modifier: disguise, amount: ranks + grade }
    - { modifier: size, when: grade >= 4, amount: stature }
    - tell: Colouring and clothes can change, and height and build by 10%. A Fine object can be hidden.
      when: grade == 1
    - tell: Colouring, clothes and age can change, and height and build by 25%. A Diminutive object can be hidden.
      when: grade == 2
    - tell: Even sex and telltale features can change, and height and build by 50%. A Tiny object can be hidden.
      when: grade == 3
    - tell: Even species can change, size by one step, and height and build by 100%. A Small object can be hidden.
      when: grade >= 4
    # The modifiers above start once the change is over, so this roll counts them itself.
    - like: checkOnly
      when: impersonates
      trait: disguise
      bonus: ranks + grade - 2
      success: [{ tell: "Seeing through the likeness takes a Notice check against DC {check}." }]
    - like: standardAction
      name: Hide an object
      effects:
        - like: checkOnly
          trait: sleightOfHand
          bonus: ranks + grade
          success: [{ tell: "Finding it takes a Notice check against DC {check}." }]
    - trigger: afflicted
      effects:
        - { like: ends, when: dazing >= 4 || impairment >= 2 }
        - { like: concentrationCheck, when: dazing < 4 && impairment < 2, dc: 10 + grade, failure: [ends] }
  evolutions:
    alterOther:
      text: You can change a willing creature by touch, though less well than yourself.
      effects: [{ kind: patch, when: another, reach: touch, friendly: 1 }]
    lasting: { name: Increased Duration, text: The change lasts much longer. }
