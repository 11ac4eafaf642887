name: Alter Object
like: alterationPower
icon: clay-brick
system:
  description: <p>With a touch and a Craft check you give an object a new shape or look, which it keeps until it is changed back. Its material stays what it was, so it can become a simple tool or weapon but never a machine or armor. Anyone holding it may resist.</p>
  narration: The GM sets the Craft DC and decides what the object can become.
  energy: level * (1 + overtime)
  like: objectTouch
  choices:
    bulk:
      name: Size
      options:
        fine:
        tiny: { name: Diminutive or Tiny, requires: level + larger >= 2 }
        small: { requires: level + larger >= 3 }
        medium: { requires: level + larger >= 4 }
        large: { requires: level >= 4 && larger }
    difficulty: { like: craftDc }
    overtime: { like: overtime }
    particulars:
      name: The object
      style: many
      options: { attended: Is held or worn by the target, disguised: Is harmful and must look harmless }
  effects:
    - like: craftingCheck
      success:
        - { tell: The object takes its new form., when: "!attended" }
        - like: checkOnly
          when: disguised
          trait: disguise
          success: [{ tell: "Seeing what it really is takes a Notice check against DC {check}." }]
    - { tell: The object changes in spite of its holder. }
  evolutions: { larger: { name: Increase Maximum Size, text: You can work on the next size of object. } }
