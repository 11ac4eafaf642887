type: feat
folder: Feats
entries:
  - name: Iron Will
    icon: [brain, "#3d5a80"]
    system:
      description: <p>Add 2 to your Will saves.</p>
      effects: [{ kind: modifier, passive: true, stat: will, amount: 2 }]
