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
    - { control: hijack, when: construct && !machine, name: Seeker }
    - { tell: There is no computer here to take over., when: "!machine && !construct" }
    - like: willSave
      when: machine
      failure:
        - { condition: controlled, tied: true }
        - trigger: round
          every: 10
          effects: [{ like: willSave, success: [ends] }]
      success: [{ like: ends, to: user }]
    - { like: ends, when: "!machine && !result", to: bearer }
