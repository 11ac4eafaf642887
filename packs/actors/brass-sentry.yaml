name: Brass Sentry
type: npc
folder: Foes
icon: [robot-golem, "#7a6420"]
items:
  - { from: classes/tough, system: { levels: 4 } }
  - { from: powers/beam, system: { ranks: 4 }, picks: { element: fire } }
  - { from: gear/club, name: Piston }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/weapon-focus, picks: { weapon: Piston } }
  - { from: feats/alertness }
  - { from: feats/power-attack }
  - { from: feats/improved-bull-rush }
  - { from: feats/great-fortitude }
  - { from: feats/fire-resistance }
  - { from: feats/remain-conscious }
system:
  abilities:
    { str: { score: 16 }, dex: { score: 8 }, con: { score: 16 }, int: { score: 3 }, cha: { score: 1 } }
  skills: { notice: { ranks: 3 } }
  powerLevel: 5
  creature: { challengeRating: 5 }
  mind: machine
  speed: 20
  weight: 600
  modifiers: { plating: { name: Brass plating, stat: dr, value: 3 } }
story: |
  **Soldier.** A walking boiler with one glass eye, left to guard a door.

  **Tactics.** Gives one warning, and then sweeps Beam across everyone in front of it. It never leaves its
  post. Its plating is DR 3, but it is a machine, and [Machine
  Control](campaign.md#datalink-and-machine-control) can turn it.
