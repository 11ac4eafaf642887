name: Alter Object
like: alterationPower
icon: [clay-brick, "#2c7a4b"]
system:
  description: <p>With a touch and a Craft check you give an object a new shape or look, which it keeps until it is changed back. Its material stays what it was, so it can become a simple tool or weapon but never a machine or armor. Anyone holding it may resist.</p>
  narration: The GM sets the Craft DC and decides what the object can become.
  energy: level * (1 + overtime)
  reach: touch
  targets: attended
  save: will
  dc: 5 + ranks + level
  choices:
    bulk:
      name: Size
      options:
        fine:
        tiny: { name: Diminutive or Tiny, requires: level + larger >= 2 }
        small: { requires: level + larger >= 3 }
        medium: { requires: level + larger >= 4 }
        large: { requires: level >= 4 && larger }
    difficulty: { name: Craft DC, style: number, picked: 15, total: 60 }
    overtime: { name: Extra rounds of work, style: number, picked: 0, total: 100 }
    particulars:
      name: The object
      style: many
      options: { attended: Is held or worn by the target, disguised: Is harmful and must look harmless }
  effects:
    - like: craftingCheck
      success:
        - { tell: The object takes its new form., when: "!attended" }
        - roll: check
          when: disguised
          trait: disguise
          dc: 0
          success: [{ tell: "Seeing what it really is takes a Notice check against DC {check}." }]
    - { tell: The object changes in spite of its holder. }
  evolutions: { larger: { name: Increase Maximum Size, text: You can work on the next size of object. } }
