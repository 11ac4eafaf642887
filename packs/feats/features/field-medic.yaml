type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Medical Specialist
    icon: [stethoscope, "#3f6b3a"]
    system:
      description: <p>Add 1 to Treat Injury. That becomes 2 at the fifth level of Field Medic, and 3 at the eighth.</p>
      effects:
        - like: bonus
          stat: treatInjury
          amount: 1 + (classLevel(fieldMedic) >= 5) + (classLevel(fieldMedic) >= 8)
          bonusType: competence
  - name: Expert Healer
    icon: [first-aid-kit, "#3f6b3a"]
    system:
      description: <p>Treating wounds, or operating, heals 1 more for each level in Field Medic.</p>
      effects:
        - { like: bonus, stat: healing, amount: classLevel(fieldMedic) }
  - name: Medical Mastery
    icon: [syringe, "#3f6b3a"]
    system:
      description: <p>You can take 10 on Treat Injury even in a fight.</p>
      effects:
        - { like: bonus, stat: routine, amount: 1, provided: using(treatInjury) }
  - name: Minor Medical Miracle
    icon: [defibrilate, "#3f6b3a"]
    system:
      description: <p>Reach someone within three rounds of their death, and make a Treat Injury check against DC 30. If they then make a Fortitude save against DC 15, they live again, and are stable. There is one try.</p>
      action: full
      reach: touch
      friendly: true
      narration: The GM says whether you are in time.
      effects:
        - roll: check
          by: user
          when: has(dead)
          trait: treatInjury
          dc: 30
          success: [{ kind: roll, save: fortitude, dc: 15, success: [{ negate: death }] }]
  - name: Medical Miracle
    icon: [heart-wings, "#3f6b3a"]
    system:
      description: <p>Reach someone within three minutes of their death, and make a Treat Injury check against DC 40. If they then make a Fortitude save against DC 20, they live again, with 1d6 hit points. There is one try.</p>
      action: full
      reach: touch
      friendly: true
      narration: The GM says whether you are in time.
      effects:
        - roll: check
          by: user
          when: has(dead)
          trait: treatInjury
          dc: 40
          success:
            - kind: roll
              save: fortitude
              dc: 20
              success: [{ negate: death }, { resource: hitPoints, amount: 1d6 }]
