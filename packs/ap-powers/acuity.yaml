name: Acuity
type: apPower
icon: [all-seeing-eye, "#8c2f4b"]
templates:
  sense: { kind: grant, what: sense }
system:
  description: <p>You have every sense that only brings information. Put all your APs into one, or share them among several; using the power again shares them afresh. It never changes anything but what you know, and Detect finds only an object, an energy or a condition. The GM may also set it off for you when there is something worth noticing.</p><p>To sense something against a difficulty, roll a mental action with Acuity standing in for your attributes.</p><p><strong>Ruling.</strong> The list of senses is ours. Your strongest sense adds its APs to Notice, and each reaches its APs of distance. Danger Sense keeps you from being flat-footed, and Full Vision from being flanked. Empathy adds its APs to Sense Motive, and Hypersensitive Touch, Microscopic Vision and Object Awareness to Search and Investigate. Mystic Link costs 10.</p>
  narration: The GM says what Detect finds, and what Postcognition and Precognition show.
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
  values:
    keenest: max(awareness, scent, danger, detect, directional, empathy, fullVision, touch, life, microscopic, radar, remote, sonar, thermal, truesight, ultra, xray)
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
    - { like: sense, when: scent, name: scent, amount: apFeet(scent) }
    - { like: sense, when: directional, name: sonar, amount: apFeet(directional) }
    - { like: sense, when: sonar, name: sonar, amount: apFeet(sonar) }
    - { like: sense, when: superHearing, name: ultrasound, amount: apFeet(superHearing) }
    - { like: sense, when: life, name: life, amount: apFeet(life) }
    - { like: sense, when: radar, name: radar, amount: apFeet(radar) }
    - { like: sense, when: remote, name: remote, amount: apFeet(remote) }
    - { like: sense, when: thermal, name: infrared, amount: apFeet(thermal) }
    - { like: sense, when: truesight, name: truesight, amount: apFeet(truesight) }
    - { like: sense, when: ultra, name: ultraviolet, amount: apFeet(ultra) }
    - { like: sense, when: xray, name: xray, amount: apFeet(xray) }
    - { like: sense, when: cosmic, name: minds, amount: apFeet(cosmic) }
    - { like: sense, when: magic, name: powers, amount: apFeet(magic) }
    - { kind: grant, when: danger, what: alert }
    - { kind: grant, when: fullVision, what: immunity, name: flanking }
    - { kind: modifier, stat: senseMotive, amount: empathy }
    - { kind: modifier, stat: search, amount: "max(touch, microscopic, objects)" }
    - { kind: modifier, stat: investigate, amount: "max(touch, microscopic, objects)" }
    - { kind: modifier, stat: notice, amount: keenest }
    - { kind: modifier, stat: spot, amount: "max(0, telescopic - keenest)" }
    - { kind: modifier, stat: listen, amount: "max(0, max(extended, superHearing) - keenest)" }
    - { kind: tell, when: detect, text: Detect reaches this far., measure: distance, aps: detect }
    - { kind: tell, when: past, text: Postcognition reaches this far back., measure: time, aps: past }
    - { kind: tell, when: future, text: Precognition reaches this far ahead., measure: time, aps: future }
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
