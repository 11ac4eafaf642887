name: Darkness
like: rangedApPower
icon: shadow-grasp
system:
  description: <p>You fill an area with darkness, which you can see through and nobody else can. Everyone else inside loses your APs from the AV of their physical actions. On the harsher reading they lose them from their OV too. Settle which reading you use when you take the power.</p><p><strong>Ruling.</strong> It fills your APs plus 8 of volume and lasts your APs of time. Attack rolls are lowered as AV is, and Defense as OV is.</p>
  aps: 4
  link: str
  baseCost: 5
  factorCost: 7
  group: alteration
  shape: circle
  size: apRadius(aps + 8)
  affects: others
  duration: apRounds(aps)
  choices:
    reading: { name: It lowers, when: learn, options: { mild: AV, harsh: AV and OV } }
  effects:
    - kind: zone
      obscures: light
      effects:
        - { modifier: [av, attack], amount: -aps }
        - { modifier: [ov, defense], when: harsh, amount: -aps }
