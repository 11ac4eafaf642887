name: Datalink
type: power
icon: [wifi-router, "#1f6a8c"]
system:
  description: <p>You talk to computers and the Net at a distance, by thought. It lets you hack a Datamind, or send one an operations manual, from the Gear tab.</p>
  narration: The GM says what the system holds, and sets the DC of its security.
  group: alteration
  datalink: true
  mental: true
  provokes: false
  mostRanks: 3
  action: standard
  range: "ranks >= 3 ? 5280 : ranks >= 2 ? 1000 : 100"
  targets: 0
  throughWalls: true
  choices:
    security:
      options:
        unsecured: { name: None, value: 0 }
        minimum: 20
        ordinary: { name: Average, value: 25 }
        exceptional: 35
        maximum: 40
  effects: [{ roll: check, to: user, trait: computers, dc: security }]
  evolutions:
    cyberspace:
      kind: mutation
      text: You have a second self inside the Net, made on the Gear tab. Its budget grows with your Computers.
      narration: The GM runs scenes in Cyberspace with the avatar.
