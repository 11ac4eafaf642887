type: feat
folder: Class Features
system: { category: feature }
entries:
  - name: Harm's Way
    icon: [shield-reflect, "#5b5a2e"]
    system:
      description: <p>Name one ally to protect. Once a round, when you are beside them and an attack is aimed at them, you may take it in their place.</p>
      reach: ranged
      friendly: true
      mental: true
      narration: You pick your ally by the time that you roll initiative, and keep to them for the fight.
      effects:
        - { grant: guarded, when: "!self" }
  - name: Combat Sense
    icon: [human-target, "#5b5a2e"]
    system:
      description: <p>Single out a foe. Add 1 to your attacks on them, or 2 from the eighth level of Bodyguard.</p>
      like: designation
      effects:
        - modifier: attack
          amount: "classLevel(bodyguard) >= 8 ? 2 : 1"
          bonusType: competence
          to: user
          versus: target
  - name: Sudden Action
    icon: [sprint, "#5b5a2e"]
    system:
      description: <p>Once a day, as a round begins, raise your initiative by up to your levels in Bodyguard.</p>
      uses: "1"
      duration: 100
      choices:
        places:
          name: Raise initiative by
          style: number
          total: classLevel(bodyguard)
          picked: classLevel(bodyguard)
      effects:
        - { modifier: initiative, amount: places }
  - name: Improved Charge
    icon: [charging-bull, "#5b5a2e"]
    system:
      description: <p>Your charge can bend round whatever is in the way.</p>
      narration: The GM overrules the refusal of a blocked charge if there is a way round within your reach.
  - name: Defensive Strike
    icon: [shield-bash, "#5b5a2e"]
    system:
      description: <p>When a melee attack misses you during total defense, add 4 to your attack on that foe in your next turn.</p>
      effects:
        - like: reaction
          on: missed
          provided: melee && using(totalDefense)
          effects: [{ modifier: attack, amount: 4, versus: other, rounds: 1, once: true }]
  - name: Blanket Protection
    icon: [umbrella, "#5b5a2e"]
    system:
      description: <p>Spend a hero point and a full round directing up to six allies. Each adds 1 to Defense for three rounds.</p>
      heroPoints: "1"
      action: full
      reach: ranged
      targets: 6
      friendly: true
      spoken: true
      effects:
        - { modifier: defense, amount: 1, when: "!self", rounds: 3 }
