name: Fall
type: hazard
folder: Surroundings
icon: [falling, "#4f5b6b"]
system:
  description: >-
    <p>1d6 for each 10 feet, up to 20d6, and the faller lands Prone. A Reflex save against 10 + 1 for each 10 feet halves it. Someone trained in Acrobatics takes 10 feet off with a DC 15 check.</p>
  choices:
    - { id: feet, name: Feet fallen, style: number, picked: "30" }
  values:
    tumbles: targetRanksIn(acrobatics) >= 1
    tens: floor(feet / 10)
  effects:
    - kind: if
      test: tumbles && feet >= 10
      then:
        - kind: roll
          type: check
          trait: acrobatics
          dc: "15"
          success: [{ kind: block, name: easedLanding }]
          failure: [{ kind: block, name: landing }]
      else: [{ kind: block, name: landing }]
    - { kind: condition, condition: prone }
  blocks:
    landing:
      - kind: roll
        when: tens >= 1
        save: reflex
        dc: 10 + tens
        failure: [{ kind: damage, amount: "(min(20, tens))d6", damageType: falling }]
    easedLanding:
      - kind: roll
        when: tens >= 2
        save: reflex
        dc: 9 + tens
        failure: [{ kind: damage, amount: "(min(20, tens - 1))d6", damageType: falling }]
