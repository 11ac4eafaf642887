name: The Storm Regent
type: npc
folder: Foes
icon: [lightning-storm, "#1c2f6b"]
items:
  - { from: classes/tough, system: { levels: 10, classSkills: [] } }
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
  skills: { concentration: { ranks: 10 }, intimidate: { ranks: 13 }, notice: { ranks: 6 } }
  powerLevel: 11
  heroPoints: { value: 2 }
story: |
  **Boss.** She holds the high passes, and taxes the weather.

  **Tactics.** Raises Force Field and takes to the air. She uses Blast on any two heroes who stand together,
  and Bolt to stun one who does not. Every power costs her Health, so a party that scatters and lasts can let
  her spend herself. Keep one hero point to shake off a stun, and one to escape death.
