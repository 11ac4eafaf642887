name: Propel
like: attackPower
icon: thrown-knife
system:
  description: <p>You fling a loose object at a target without touching it. Bigger things hit harder and carry less far. Something in another's hand has to be wrested away first.</p>
  narration: Anything that the object holds, or does by itself, is settled separately.
  action: standard
  energy: max(1, floor(level / 2))
  range: heft
  increment: 20
  attack: normal
  values:
    impact: "large ? 3d6 : medium ? 2d6 : small ? 1d6 : 1d4"
    whirl: burst || shards
  choices:
    method:
      name: Use
      options:
        hurl: Hurl a loose object
        wrest: Wrest a held object to hurl
        scatter: { name: Scatter Shot, requires: scatterShot }
        burst: { name: Explosion, requires: explosion }
        shards: { name: Explosion among sharp things, requires: explosion }
        fetch: { name: Snatch, requires: snatch }
    heft:
      name: Object
      options:
        large: { value: 10, requires: level >= 4 }
        medium: { value: 20, requires: level >= 3 }
        small: { value: 50, requires: level >= 2 }
        tiny: 90
    edge: { name: Damage type, options: { bludgeoning, slashing, piercing } }
  effects:
    - { kind: patch, when: "!hurl && !scatter", attack: none }
    - object: picked
      when: hurl
      feet: heft
      sizeStep: "large ? 1 : medium ? 0 : small ? -1 : -2"
      onMiss: true
      effects:
        - { move: chase, feet: 2 * heft }
        - { damage: health, when: targetIsFragile, damageType: bludgeoning, dr: ignored }
    - { damage: impact, when: hurl, damageType: $edge }
    - like: reflexSave
      type: opposed
      when: wrest
      userTrait: reflex
      failure:
        - { condition: disarmed }
        - trigger: action
          to: user
          name: Hurl it
          range: heft
          rounds: 1
          effects:
            - { like: rangedAttack, increment: 20, success: [{ damage: impact, damageType: $edge }] }
            - { like: ends, to: bearer }
  evolutions:
    scatterShot:
      text: A handful of tiny things peppers one square. DR counts against each hit.
      effects:
        - { kind: patch, when: scatter, shape: squares, size: 1, range: 90 }
        - roll: random
          when: scatter
          name: Hits
          dice: 1d3
          success:
            - { damage: 1d4, damageType: $edge }
            - { damage: 1d4, when: result >= 2, damageType: $edge }
            - { damage: 1d4, when: result >= 3, damageType: $edge }
    explosion:
      text: All the small clutter in a circle whirls up and batters those inside. Sharp things cut as well.
      effects:
        - { like: nearby, when: whirl, range: 90 }
        - like: reflexSave
          when: whirl
          failure: [{ damage: 1d6, damageType: bludgeoning, onSave: negates, headline: true }]
        - like: reflexSave
          when: shards
          failure: [{ damage: 1d4, damageType: slashing, onSave: negates }]
    snatch:
      name: Snatch/Fetch
      text: You disarm someone of a small item from afar, at no risk, and try to catch it.
      effects:
        - { kind: patch, when: fetch, range: "tiny ? 90 : 50" }
        - roll: opposed
          when: fetch
          name: Disarm
          trait: str, dex
          userBonus: ranks + dex
          failure:
            - like: reflexSave
              by: user
              dc: 10
              success: [{ gear: take, sizeStep: -1 }]
              failure: [{ gear: fetch, sizeStep: -1 }]
