name: Blast
like: attackPower
icon: bright-explosion
system:
  description: <p>Energy erupts at a point that you pick, and scorches friend and foe alike. Quick reflexes spare a victim half of it. It shoves nothing aside, and a wall contains it.</p>
  energy: 2 * level
  range: 50 + 5 * level
  shape: circle
  size: 5 + 5 * floor(level / 2)
  save: reflex
  choices:
    aftermath:
      name: Secondary effect
      when: learn
      requires: secondary
      options: { topples: Knock down, stuns: Stun, blinds: Blind, deafens: Deafen }
    benefits:
      name: Effectiveness
      when: learn
      style: many
      total: potent
      picked: harder
      requires: potent
      options: { harder: Higher DC, relentless: Ignores immunities, inescapable: Defeats evasion }
  effects:
    - damage: (level + 3 + moreDice)d(6 + 2 * heavy)
      onSave: half
      ignoresImmunity: relentless
      ignoresEvasion: inescapable
  evolutions:
    moreDice: { name: Damage, most: 10, text: Each purchase adds a die. }
    secondary:
      name: Secondary Effect
      text: Everyone caught makes a Fortitude save as well, or is floored, stunned, blinded or deafened.
      effects:
        - like: fortitudeSave
          regardless: true
          failure:
            - { like: knockedDown, when: topples }
            - { condition: stunned, when: stuns, rounds: 1d4 }
            - { like: blinded, when: blinds, rounds: 1d4 }
            - { condition: unaware, when: deafens, detail: hearing, rounds: 1d4 }
    heavy: { name: Additional Damage, text: The blast rolls larger dice. }
    potent:
      name: Increased Effectiveness
      most: 3
      text: Each purchase brings one benefit. The save is harder, or immunities do not count, or evasion no longer avoids all of the damage.
      effects: [{ kind: patch, when: harder, dc: 10 + ranks + level }]
