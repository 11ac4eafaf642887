name: Acuity
type: apPower
icon: [all-seeing-eye, "#8c2f4b"]
system:
  description: <p>You have every sense that only brings information. Put all your APs into one, or share them among several; using the power again shares them afresh. It never changes anything but what you know, and Detect finds only an object, an energy or a condition. The GM may also set it off for you when there is something worth noticing.</p><p>To sense something against a difficulty, roll a mental action with Acuity standing in for your attributes.</p><p><strong>Ruling.</strong> The list of senses is ours. Your strongest sense adds its APs to Notice. Danger Sense keeps you from being flat-footed, and Life Sense, Radar Sense, Sonar and Truesight see through concealment. Mystic Link costs 10.</p>
  aps: 5
  sphere: mental
  link: int
  apType: both
  baseCost: "350"
  factorCost: "10"
  group: alteration
  action: free
  mental: true
  reach: self
  choices:
    - id: senses
      style: split
      total: aps
      options:
        - { id: awareness, name: General awareness }
        - { id: scent, name: Analytical Smell and Tracking Scent }
        - { id: danger, name: Danger Sense }
        - { id: detect }
        - { id: directional, name: Directional Hearing }
        - { id: empathy }
        - { id: extended, name: Extended Hearing }
        - { id: fullVision, name: Full Vision }
        - { id: touch, name: Hypersensitive Touch }
        - { id: life, name: Life Sense }
        - { id: microscopic, name: Microscopic Vision }
        - { id: radar, name: Radar Sense }
        - { id: remote, name: Remote Sensing }
        - { id: sonar }
        - { id: superHearing, name: Super Hearing }
        - { id: telescopic, name: Telescopic Vision }
        - { id: thermal, name: Thermal Vision }
        - { id: truesight }
        - { id: ultra, name: Ultra Vision }
        - { id: xray, name: X-Ray Vision }
        - { id: cosmic, name: Awareness, requires: supernatural }
        - { id: magic, name: Magic Sense, requires: supernatural }
        - { id: objects, name: Object Awareness, requires: supernatural }
        - { id: past, name: Postcognition, requires: supernatural }
        - { id: future, name: Precognition, requires: supernatural }
  effects:
    - { kind: grant, when: awareness, name: General awareness, amount: awareness }
    - { kind: grant, when: scent, name: Analytical Smell and Tracking Scent, amount: scent }
    - { kind: grant, when: danger, name: Danger Sense, amount: danger }
    - { kind: grant, when: detect, name: Detect, amount: detect }
    - { kind: grant, when: directional, name: Directional Hearing, amount: directional }
    - { kind: grant, when: empathy, name: Empathy, amount: empathy }
    - { kind: grant, when: extended, name: Extended Hearing, amount: extended }
    - { kind: grant, when: fullVision, name: Full Vision, amount: fullVision }
    - { kind: grant, when: touch, name: Hypersensitive Touch, amount: touch }
    - { kind: grant, when: life, name: Life Sense, amount: life }
    - { kind: grant, when: microscopic, name: Microscopic Vision, amount: microscopic }
    - { kind: grant, when: radar, name: Radar Sense, amount: radar }
    - { kind: grant, when: remote, name: Remote Sensing, amount: remote }
    - { kind: grant, when: sonar, name: Sonar, amount: sonar }
    - { kind: grant, when: superHearing, name: Super Hearing, amount: superHearing }
    - { kind: grant, when: telescopic, name: Telescopic Vision, amount: telescopic }
    - { kind: grant, when: thermal, name: Thermal Vision, amount: thermal }
    - { kind: grant, when: truesight, name: Truesight, amount: truesight }
    - { kind: grant, when: ultra, name: Ultra Vision, amount: ultra }
    - { kind: grant, when: xray, name: X-Ray Vision, amount: xray }
    - { kind: grant, when: cosmic, name: Awareness, amount: cosmic }
    - { kind: grant, when: magic, name: Magic Sense, amount: magic }
    - { kind: grant, when: objects, name: Object Awareness, amount: objects }
    - { kind: grant, when: past, name: Postcognition, amount: past }
    - { kind: grant, when: future, name: Precognition, amount: future }
    - { kind: grant, when: danger, what: alert }
    - { kind: grant, when: life || radar || sonar || truesight, what: pinpoint }
    - kind: modifier
      stat: notice
      amount: max(awareness, scent, danger, detect, directional, empathy, extended, fullVision, touch, life, microscopic, radar, remote, sonar, superHearing, telescopic, thermal, truesight, ultra, xray)
  evolutions:
    - id: mysticLink
      kind: bonus
      base: "10"
      text: The power is magical in nature.
      narration: It counts as magic.
    - id: supernatural
      kind: bonus
      factor: "1"
      requires: mysticLink
      requisite: Mystic Link
      text: The mystical senses join the list.
