name: Metamorphose
like: alterationPower
icon: gold-bar
system:
  description: <p>With a touch and a Craft check you change what an object is made of and how it works, until it is changed back. Higher levels manage more intricate results. Anyone holding it may resist.</p>
  narration: The GM sets the DCs, says whether a compound needs a feat, and decides what the object can become.
  requires: levelIn(alterObject) >= 3
  requisite: Alter Object III
  energy: 4 * level * (1 + overtime)
  like: objectTouch
  choices:
    product:
      name: Result
      options:
        simple: A simple substance or mechanism
        basic: { name: A basic substance or mechanism, requires: level >= 2 }
        moderate: { name: "Fairly complex, or simple electronics", requires: level >= 3 }
        complex: { name: "Complex, or basic electronics", requires: level >= 4 }
    difficulty: { like: craftDc }
    overtime: { like: overtime }
    particulars:
      name: The object
      style: many
      options:
        attended: Is held or worn by the target
        tainted: Is poisoned or spoiled and must be made safe
    purity: { name: Survival or science DC, style: number, picked: 15, total: 60, requires: tainted }
  effects:
    - like: craftingCheck
      success:
        - { tell: The object is transmuted., when: "!attended" }
        - roll: check
          when: tainted
          trait: survival, knowledge
          dc: purity
          success: [{ tell: The change leaves it safe to eat or drink. }]
          failure: [{ tell: The taint remains. }]
    - { tell: The object changes in spite of its holder. }
