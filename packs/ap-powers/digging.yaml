name: Digging
like: apPower
icon: dig-hole
system:
  description: <p>You bore a tunnel 10 feet wide through natural ground, which takes your whole turn. At 20 feet a round it falls in behind you, though a few people can follow closely. At 10 feet a round it stays. Your APs set the hardest ground that you get through, as the list shows. Anything built has to be broken some other way.</p><p>Push the power to bore through harder ground, or to go faster.</p><p><strong>Ruling.</strong> The bonuses and the limitation are ours.</p>
  aps: 6
  link: str
  baseCost: 5
  factorCost: 1
  narration: The GM says which walls are natural, and opens the way where a tunnel stays.
  group: movement
  action: full
  shape: spot
  range: "apFeet((lasting && !shoring ? 0 : 1) + swift + (faster ? aps - bought : 0))"
  throughWalls: true
  values:
    hardest: "min(softOnly ? 6 : 100, faster ? bought : aps)"
  choices:
    hardness:
      name: Ground
      picked: dirt
      options:
        snow: { name: Snow (1 AP), value: 1 }
        sand: { name: Sand or packed snow (2 APs), value: 2 }
        dirt: { name: Dirt (4 APs), value: 4 }
        packedDirt: { name: Packed dirt (5 APs), value: 5 }
        rockySoil: { name: Rocky soil (6 APs), value: 6 }
        verySoftRock: { name: Very soft rock (7 APs), value: 7 }
        softRock: { name: Soft rock (8 APs), value: 8 }
        mediumRock: { name: Medium rock (9 APs), value: 9 }
        hardRock: { name: Hard rock (10 APs), value: 10 }
        ore: { name: Ore or gemstone (11 APs), value: 11 }
        alien: { name: Rare or alien mineral (12 APs), value: 12 }
    care: { name: Tunnel, options: { hasty: Quick, lasting } }
    pushedFor:
      name: Pushed APs go to
      requires: aps > bought
      options: { harder: Hardness, faster: Speed }
  effects:
    - { move: tunnel, when: hardness <= hardest }
    - { tell: The tunnel stays., when: moved && (lasting || shoring) }
    - { tell: The tunnel falls in behind., when: moved && !lasting && !shoring }
    - { tell: The ground is too hard., when: hardness > hardest }
  evolutions:
    shoring: { kind: bonus, factor: 1, text: Your tunnels stay even at full speed. }
    swift: { kind: bonus, factor: 1, most: 3, text: Each purchase doubles your speed. }
    softOnly:
      name: Soft Ground Only
      kind: limitation
      base: -3
      text: You cannot get through rock, whatever your APs.
