name: The Storm Regent
type: npc
folder: Foes
icon: [lightning-storm, "#1c2f6b"]
items:
  - { from: classes/tough, system: { levels: 10 } }
  - { from: powers/blast, system: { ranks: 10, descriptor: genetic }, takes: [moreDice] }
  - {
      from: powers/bolt,
      system: { ranks: 10, descriptor: genetic },
      takes: [secondary],
      picks: { aftermath: stuns },
    }
  - { from: powers/force-field, system: { ranks: 12, descriptor: genetic } }
  - { from: powers/flight, system: { ranks: 6, descriptor: genetic } }
  - { from: powers/deflection, system: { ranks: 6, descriptor: genetic } }
  - { from: gear/cutlass }
  - { from: occupations/dilettante, system: { chosen: [intimidate] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/improved-initiative }
  - { from: feats/iron-will }
  - { from: feats/alertness }
  - { from: feats/confident }
  - { from: feats/great-fortitude }
  - { from: feats/toughness }
  - { from: feats/endurance }
  - { from: feats/electricity-resistance }
  - { from: feats/robust }
  - { from: feats/damage-reduction-1 }
  - { from: feats/damage-reduction-2 }
  - { from: feats/second-wind }
system:
  abilities:
    {
      str: { score: 14 },
      dex: { score: 14 },
      con: { score: 18 },
      int: { score: 12 },
      wis: { score: 14 },
      cha: { score: 16 },
    }
  skills: { concentration: { ranks: 3 }, intimidate: { ranks: 5 } }
  powerLevel: 11
  creature: { challengeRating: 11 }
  heroPoints: { value: 2 }
story: |
  **Boss.** She holds the high passes, and taxes the weather.

  **Tactics.** Raises Force Field and takes to the air. She uses Blast on any two heroes who stand together,
  and Bolt to stun one who does not. Every power costs her Health, so a party that scatters and lasts can let
  her spend herself. Keep one hero point to shake off a stun, and one to escape death.
