name: Jun
type: character
folder: Heroes
icon: [meditation, "#1c5c9c"]
items:
  - { from: classes/strong, system: { levels: 5 } }
  - { from: ratings/ki-blast }
  - { from: ratings/rated-flight }
  - { from: ratings/ki-flare }
  - { from: ratings/titan-form }
  - { from: feats/strike }
  - { from: gear/portable-stove }
  - { from: gear/trail-rations }
  - { from: occupations/athlete, system: { chosen: [acrobatics, climb, jump] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/brawl }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/combat-martial-arts }
  - { from: feats/weapon-focus, picks: { weapon: unarmed } }
  - { from: feats/improved-brawl }
  - { from: feats/melee-smash }
  - { from: feats/improved-melee-smash }
  - { from: feats/advanced-melee-smash }
system:
  abilities: { str: { score: 14 }, dex: { score: 14 }, con: { score: 14 }, wis: { score: 12 } }
  skills:
    {
      acrobatics: { ranks: 6 },
      climb: { ranks: 2 },
      concentration: { ranks: 3 },
      jump: { ranks: 4 },
      notice: { ranks: 2 },
    }
  kiRating: { value: 70 }
  physicalRating: { value: 20 }
story: |
  The ship's cook, who left a mountain school one lesson short of mastery and is in no hurry to go back for
  it.

  **Playing Jun**

  - His powers grow with his [ratings](ratings.md#ratings), 70 of ki and 20 physical.
  - Ki Flare is a [transformation](ratings.md#transformations), and takes only a move action. It triples his
    ki, so that Ki Blast goes from 1d6 + 7 to 1d6 + 21.
  - [Charge](ratings.md#charging) a Ki Blast from cover. One hit of more than a tenth of his total rating
    loses the charge.
  - Titan Form is for fists. Each transformation costs Health every round, so power down when you can.
  - His ratings [grow](ratings.md#gains) after a fight with a rated foe, and grow most if he did not
    transform.
