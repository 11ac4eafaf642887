name: Presence
like: telepathyPower
icon: aura
system:
  description: <p>You give off calm or dread, and one person nearby feels it without knowing why. For a few rounds you are far better at persuading, deceiving or cowing them.</p>
  energy: level
  duration: 3 + level
  range: 10 + 5 * level
  sentientOnly: true
  values:
    mastered: level >= levelIn(presence)
    gifted: frightful && hasFeat(frightfulPresence) || fascinating && hasFeat(captivate)
    aweDc: 10 + floor(characterLevel / 2) + cha + 2 * gifted
  choices:
    skill: { options: { diplomacy, bluff, intimidate } }
    scale: { style: many, requires: radiant && mastered, options: { wide: Everyone close by } }
    bearing: { requires: awesome && mastered, options: { frightful, fascinating } }
  effects: [{ modifier: $skill, to: user, versus: target, amount: "commanding && mastered ? 10 : 2 * level" }]
  evolutions:
    commanding: { name: Commanding Presence, text: The bonus is larger still. }
    radiant:
      name: Radiant Presence
      text: Everyone close to you feels it.
      effects: [{ like: nearby, when: wide, reach: self, affects: others }]
    awesome:
      name: Awe
      text: While it lasts you can also frighten lesser foes or hold someone spellbound, and more surely if you already had the knack.
      effects:
        - trigger: action
          when: frightful
          to: user
          name: Frighten
          range: 10
          effects:
            - like: willSave
              when: targetLevel < characterLevel
              dc: aweDc
              failure: [{ condition: impaired, rounds: 1d6 + cha + 2 * gifted }]
        - like: standardAction
          when: fascinating
          to: user
          name: Fascinate
          range: 30
          effects: [{ like: willSave, dc: aweDc, failure: [{ condition: entranced, rounds: 1 }] }]
