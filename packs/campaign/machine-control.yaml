name: Machine Control
type: power
icon: [robot-antennas, "#1f6a8c"]
system:
  description: <p>You take over a machine that is guided by a computer, for as long as you concentrate. It can also hijack a seeker of the same special effect, and does nothing to a living mind. Mark a machine by its Mind, on its Details tab.</p>
  narration: The GM decides how well the machine can carry out an order.
  group: alteration
  aggressive: true
  mental: true
  action: standard
  concentration: true
  dc: 10 + ranks
  effects:
    - { kind: control, when: construct && !machine, control: hijack, name: Seeker }
    - { kind: tell, when: "!machine && !construct", text: There is no computer here to take over. }
    - like: willSave
      when: machine
      failure:
        - { kind: condition, condition: controlled, tied: true }
        - like: eachRound
          every: "10"
          effects: [{ like: willSave, success: [{ like: ends }] }]
      success: [{ like: ends, to: user }]
    - { like: ends, when: "!machine && !result", to: bearer }
