name: Empathic Scan
like: telepathyPower
icon: radar-sweep
templates:
  sweep: { scan: minds, provided: sentient || level >= 2, rounds: 2 }
system:
  description: <p>You feel for the minds around you, and walls are no obstacle. A harder scan reaches farther and tells you more, and a crowd makes any scan harder.</p>
  narration: The GM says what mood a mind is in.
  requires: levelIn(telepathicMastery) >= level && ranksIn(senseMotive) >= 3
  requisite: Telepathic Mastery at the same level, and 3 ranks of Sense Motive
  reach: self
  dc: "channel ? 15 : depth + (crowd > 100 ? 5 + floor((crowd - 100) / 10) : crowd > 50 ? 5 : crowd > 20 ? 3 : crowd > 10 ? 1 : 0)"
  values:
    radius: 50 + 10 * ranksIn(telepathicMastery)
  choices:
    depth:
      name: Sense
      options:
        whether: { name: Whether anyone is near, value: 12 }
        bearing: { name: Their distance and direction, value: 15 }
        movement: { name: "Their number, places and movement", value: 18 }
        identity: { name: "Their species, and anyone you know", value: 23 }
    crowd: { name: People in the area, style: number, picked: 1 }
    aimed:
      name: Purpose
      requires: conduit || unveiling
      options:
        survey: { name: Scan the area, value: 0 }
        channel: { name: Reach a mind that you have found, value: 1, requires: conduit }
        track: { name: Fix on an invisible creature, value: 1, requires: unveiling }
    sent:
      name: Reach it with
      requires: conduit
      options:
        readAMind: { name: Read a Mind, value: levelIn(telepathicMastery) }
        subdueAMind: { name: Subdue a Mind, value: levelIn(telepathicMastery) }
        alterPerceptions:
          name: Alter Perceptions
          value: levelIn(alterPerceptions)
          requires: levelIn(alterPerceptions) > 2
        charm: { value: levelIn(charm), requires: levelIn(charm) > 2 }
        confusion: { value: levelIn(confusion), requires: levelIn(confusion) > 2 }
        dominate: { value: levelIn(dominate), requires: levelIn(dominate) > 2 }
        presence: { value: levelIn(presence), requires: levelIn(presence) > 2 }
  effects:
    - { kind: patch, when: aimed, reach: ranged, range: radius, friendly: 1 }
    - like: userCheck
      when: "!channel"
      trait: notice
      success:
        - { like: sweep, when: "!aimed && whether", tells: presence, feet: "min(radius, 30)" }
        - { like: sweep, when: "!aimed && bearing", tells: bearing, feet: "min(radius, 60)" }
        - { like: sweep, when: "!aimed && movement", tells: places, feet: "min(radius, 90)" }
        - { like: sweep, when: "!aimed && identity", tells: identity, feet: radius }
        - roll: check
          when: "!aimed && level >= 3"
          trait: senseMotive
          dc: 20
          success: [{ tell: You can tell their mood and roughly what they mean to do. }]
        - { grant: sense, when: track, to: user, name: blindsight, versus: target, rounds: 2 }
        - { modifier: attack, when: track, to: user, versus: target, amount: -2, rounds: 2 }
  evolutions:
    conduit:
      name: Remote Contact
      text: You can send a weakened technique at a mind that you have sensed but cannot see.
      effects:
        - { kind: patch, when: channel, throughWalls: 1 }
        - { like: concentrationCheck, when: channel, by: user, success: [{ invoke: $sent, level: sent - 2 }] }
    swift:
      name: Swift Scan
      text: A scan takes only a move action.
      effects: [{ kind: patch, action: move }]
    unveiling:
      name: Sense the Invisible
      text: Fix on the mind of one invisible creature that you have found, and through your next turn you attack it with a small penalty in place of the miss chance.
