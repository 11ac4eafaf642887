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
    - id: bulk
      name: Size
      options:
        - { id: fine }
        - { id: tiny, name: Diminutive or Tiny, requires: level + larger >= 2 }
        - { id: small, requires: level + larger >= 3 }
        - { id: medium, requires: level + larger >= 4 }
        - { id: large, requires: level >= 4 && larger }
    - { id: difficulty, name: Craft DC, style: number, picked: "15", total: "60" }
    - { id: overtime, name: Extra rounds of work, style: number, picked: "0", total: "100" }
    - id: particulars
      name: The object
      style: many
      options:
        - { id: attended, name: Is held or worn by the target }
        - { id: disguised, name: Is harmful and must look harmless }
  effects:
    - like: craftingCheck
      success:
        - { kind: tell, when: "!attended", text: The object takes its new form. }
        - like: check
          when: disguised
          trait: disguise
          dc: "0"
          success: [{ kind: tell, text: "Seeing what it really is takes a Notice check against DC {check}." }]
    - { kind: tell, text: The object changes in spite of its holder. }
  evolutions: [{ id: larger, name: Increase Maximum Size, text: You can work on the next size of object. }]
