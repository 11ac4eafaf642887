name: Mira
type: character
folder: Heroes
icon: [third-eye, "#7a2f74"]
items:
  - { from: classes/dedicated, system: { levels: 5 } }
  - { from: powers/shock, system: { ranks: 4, descriptor: psi } }
  - { from: powers/ability-boost, system: { ranks: 3 } }
  - { from: feats/power-surges }
  - { from: gear/penlight }
  - { from: occupations/emergency-services, system: { chosen: [computers, search] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/archaic-weapons-proficiency }
  - { from: feats/surgery }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/trustworthy }
  - { from: feats/skill-emphasis, picks: { skill: concentration } }
  - { from: feats/empathy }
  - { from: feats/intuition }
system:
  abilities:
    {
      str: { score: 8 },
      dex: { score: 14 },
      con: { score: 14 },
      int: { score: 9 },
      wis: { score: 16 },
      cha: { score: 12 },
    }
  skills:
    {
      concentration: { ranks: 1 },
      diplomacy: { ranks: 1 },
      notice: { ranks: 6 },
      senseMotive: { ranks: 6 },
      survival: { ranks: 3 },
      treatInjury: { ranks: 6 },
    }
  heroPoints: { value: 2 }
story: |
  A ship's medic whose gift does not always wait to be asked. She learned her trade by doing it, and has not
  opened a book since.

  **Playing Mira**

  - Shock leaves no wound. It takes a foe's actions away with a [condition](conditions.md#trees), so aim it at
    the most dangerous one.
  - Ability Boost is a shot from her injector. On a friend before a fight, it is worth more than anything she
    can do in its first round.
  - [Effort](playing.md#effort) adds 2 ranks, which lifts Shock to level III. It also risks a
    [surge](playing.md#power-surges), and each one that she holds back makes the next worse.
  - Treat Injury against DC 15 stabilises someone who is Dying.
