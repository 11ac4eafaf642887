name: Drain
like: attackPower
icon: life-tap
templates:
  sap: { kind: drain, amount: 1d4 + (level + evolutions) * !using(ability), returns: "byLevel(1, 2, 3, 10)" }
system:
  description: <p>A ray that saps the one ability or power that you chose on learning it. Armor is no help. What it takes comes back a point at a time, more slowly the higher your level.</p>
  energy: 2 * level
  range: 60 + 5 * level
  attack: touch
  save: fortitude
  dc: 5 + ranks + level + level * (potent - burst)
  choices:
    sapped: { name: Drains, when: learn, style: trait, picked: str }
    alsoSapped: { name: Also drains, when: learn, style: trait, picked: dex, requires: second }
    coverage: { like: areaOrOne }
  effects:
    - { like: sap, trait: $sapped }
  evolutions:
    wide:
      name: Area Effect
      text: You can drain everyone around a point with no roll to hit, though the save is easier.
      effects: [{ kind: patch, when: burst, shape: circle, size: 5, attack: none }]
    second:
      name: Second Drain
      text: The ray saps another ability or power too, with a roll of its own.
      effects: [{ like: sap, trait: $alsoSapped }]
    potent: { name: Increased Save DC, text: The drain is harder to resist. }
