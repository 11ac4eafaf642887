name: Acuity
like: apPower
icon: all-seeing-eye
templates:
  sense: { grant: sense }
system:
  description: <p>You have every sense that only brings information. Put all your APs into one, or share them among several; using the power again shares them afresh. It never changes anything but what you know, and Detect finds only an object, an energy or a condition. The GM may also set it off for you when there is something worth noticing.</p><p>To sense something against a difficulty, roll a mental action with Acuity standing in for your attributes.</p><p><strong>Ruling.</strong> The list of senses is ours. Your strongest sense adds its APs to Notice, and each reaches its APs of distance. Danger Sense keeps you from being flat-footed, and Full Vision from being flanked. Empathy adds its APs to Sense Motive, and Hypersensitive Touch, Microscopic Vision and Object Awareness to Search and Investigate. Mystic Link costs 10.</p>
  narration: The GM says what Detect finds, and what Postcognition and Precognition show.
  aps: 5
  sphere: mental
  link: int
  apType: both
  baseCost: 350
  factorCost: 10
  group: alteration
  action: free
  mental: true
  reach: self
  values:
    keenest: max(awareness, scent, danger, detect, directional, empathy, fullVision, touch, life, microscopic, radar, remote, sonar, thermal, truesight, ultra, xray)
  choices:
    senses:
      style: split
      total: aps
      options:
        awareness: General awareness
        scent: Analytical Smell and Tracking Scent
        danger: Danger Sense
        detect:
        directional: Directional Hearing
        empathy:
        extended: Extended Hearing
        fullVision: Full Vision
        touch: Hypersensitive Touch
        life: Life Sense
        microscopic: Microscopic Vision
        radar: Radar Sense
        remote: Remote Sensing
        sonar:
        superHearing: Super Hearing
        telescopic: Telescopic Vision
        thermal: Thermal Vision
        truesight:
        ultra: Ultra Vision
        xray: X-Ray Vision
        cosmic: { name: Awareness, requires: supernatural }
        magic: { name: Magic Sense, requires: supernatural }
        objects: { name: Object Awareness, requires: supernatural }
        past: { name: Postcognition, requires: supernatural }
        future: { name: Precognition, requires: supernatural }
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
    - { grant: alert, when: danger }
    - { grant: immunity, when: fullVision, name: flanking }
    - { modifier: senseMotive, amount: empathy }
    - { modifier: [search, investigate], amount: "max(touch, microscopic, objects)" }
    - { modifier: notice, amount: keenest }
    - { modifier: spot, amount: "max(0, telescopic - keenest)" }
    - { modifier: listen, amount: "max(0, max(extended, superHearing) - keenest)" }
    - { tell: Detect reaches this far., when: detect, measure: distance, aps: detect }
    - { tell: Postcognition reaches this far back., when: past, measure: time, aps: past }
    - { tell: Precognition reaches this far ahead., when: future, measure: time, aps: future }
  evolutions:
    mysticLink:
      kind: bonus
      base: 10
      text: The power is magical in nature.
      narration: It counts as magic.
    supernatural: { kind: bonus, factor: 1, requires: mysticLink, text: The mystical senses join the list. }
