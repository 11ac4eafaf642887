name: Propel
like: attackPower
icon: [thrown-knife, "#b0441a"]
system:
  description: <p>You fling a loose object at a target without touching it. Bigger things hit harder and carry less far. Something in another's hand has to be wrested away first.</p>
  narration: Anything that the object holds, or does by itself, is settled separately.
  action: standard
  energy: max(1, floor(level / 2))
  range: heft
  increment: "20"
  attack: normal
  values:
    impact: "large ? 3d6 : medium ? 2d6 : small ? 1d6 : 1d4"
    whirl: burst || shards
  choices:
    - id: method
      name: Use
      options:
        - { id: hurl, name: Hurl a loose object }
        - { id: wrest, name: Wrest a held object to hurl }
        - { id: scatter, name: Scatter Shot, requires: scatterShot }
        - { id: burst, name: Explosion, requires: explosion }
        - { id: shards, name: Explosion among sharp things, requires: explosion }
        - { id: fetch, name: Snatch, requires: snatch }
    - id: heft
      name: Object
      options:
        - { id: large, value: "10", requires: level >= 4 }
        - { id: medium, value: "20", requires: level >= 3 }
        - { id: small, value: "50", requires: level >= 2 }
        - { id: tiny, value: "90" }
    - { id: edge, name: Damage type, options: [{ id: bludgeoning }, { id: slashing }, { id: piercing }] }
  effects:
    - { kind: patch, when: "!hurl && !scatter", attack: none }
    - kind: object
      when: hurl
      find: picked
      feet: heft
      sizeStep: "large ? 1 : medium ? 0 : small ? -1 : -2"
      onMiss: true
      effects:
        - { kind: move, how: chase, feet: 2 * heft }
        - { kind: damage, when: targetIsFragile, amount: health, damageType: bludgeoning, dr: ignored }
    - { kind: damage, when: hurl, amount: impact, damageType: $edge }
    - like: opposedCheck
      when: wrest
      userTrait: reflex
      save: reflex
      failure:
        - { kind: condition, condition: disarmed }
        - like: freeAction
          to: user
          name: Hurl it
          range: heft
          rounds: "1"
          effects:
            - like: rangedAttack
              increment: "20"
              success: [{ kind: damage, amount: impact, damageType: $edge }]
            - { like: ends, to: bearer }
  evolutions:
    - id: scatterShot
      text: A handful of tiny things peppers one square. DR counts against each hit.
      effects:
        - { kind: patch, when: scatter, shape: squares, size: "1", range: "90" }
        - like: randomRoll
          when: scatter
          name: Hits
          dice: 1d3
          success:
            - { kind: damage, amount: 1d4, damageType: $edge }
            - { kind: damage, when: result >= 2, amount: 1d4, damageType: $edge }
            - { kind: damage, when: result >= 3, amount: 1d4, damageType: $edge }
    - id: explosion
      text: All the small clutter in a circle whirls up and batters those inside. Sharp things cut as well.
      effects:
        - { like: nearby, when: whirl, range: "90" }
        - like: reflexSave
          when: whirl
          failure: [{ kind: damage, amount: 1d6, damageType: bludgeoning, onSave: negates, headline: true }]
        - like: reflexSave
          when: shards
          failure: [{ kind: damage, amount: 1d4, damageType: slashing, onSave: negates }]
    - id: snatch
      name: Snatch/Fetch
      text: You disarm someone of a small item from afar, at no risk, and try to catch it.
      effects:
        - { kind: patch, when: fetch, range: "tiny ? 90 : 50" }
        - like: opposedCheck
          when: fetch
          name: Disarm
          trait: str, dex
          userBonus: ranks + dex
          failure:
            - like: reflexSave
              by: user
              dc: "10"
              success: [{ kind: gear, op: take, sizeStep: "-1" }]
              failure: [{ kind: gear, op: fetch, sizeStep: "-1" }]
