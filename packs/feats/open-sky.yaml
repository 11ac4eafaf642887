type: feat
folder: Feats
entries:
  - name: Xeno-Path
    icon: [alien-stare, "#7a2f74"]
    system:
      description: <p>Strange minds are less strange to you. The penalties for using telepathy on them are halved.</p>
      effects: [{ like: bonus, stat: xenopath, amount: 1 }]
  - name: Illusory Combatant
    icon: [shadow-follower, "#7a2f74"]
    system:
      description: <p>You have drilled with your illusions, and their attacks are spared the usual 4 off.</p>
      prerequisites: ranksIn(illusion) >= 1
      prerequisiteText: Illusion
  - name: Hide in Plain Sight
    icon: [invisible, "#7a2f74"]
    system:
      description: <p>You can hide with no cover, concealment or distraction.</p>
      effects: [{ like: bonus, stat: plainSight, amount: 1 }]
  - name: Eidetic Memory
    icon: [photo-camera, "#7a2f74"]
    system:
      description: <p>You recall exactly whatever you have seen or heard.</p>
      narration: The GM tells you any detail that you once noticed.
  - name: Beginner's Luck
    icon: [clover, "#7a2f74"]
    system:
      description: <p>Spend a hero point to use a skill as if you had 5 ranks in it, for the encounter.</p>
      heroPoints: "1"
      duration: 100
      mental: true
      choices: { skill: { style: skill, picked: climb } }
      narration: The GM lets you try a skill that needs training.
      effects: [{ kind: modifier, trait: $skill, amount: "max(0, 5 - ranksIn($skill))" }]
  - name: Iron Nerves
    icon: [stone-bust, "#7a2f74"]
    system:
      description: <p>Threats slide off you. Against Intimidation on the tables, your Resistance Value is two columns higher.</p>
      narration: The GM adds the two columns when an action is a threat.
  - name: Strike
    icon: [fist, "#7a2f74"]
    system:
      description: <p>Your blows are weapons. They are lethal or not as you choose, provoke nothing, and let you threaten those beside you.</p>
      category: quality
      effects: [{ like: bonus, stat: strike, amount: 1 }]
  - name: Super-Strength
    icon: [biceps, "#7a2f74"]
    system:
      description: <p>Your unarmed blows are always lethal.</p>
      category: quality
      effects: [{ like: bonus, stat: superStrength, amount: 1 }]
  - name: Datamind
    icon: [cyborg-face, "#7a2f74"]
    system:
      description: <p>An implant links your mind to the Net. An operator can send you manuals, and a hacker can get in.</p>
      category: quality
      effects: [{ like: bonus, stat: datamind, amount: 1 }]
  - name: Power Surges
    icon: [lightning-storm, "#7a2f74"]
    system:
      description: <p>Your powers can break loose under stress, and you gather surge points.</p>
      category: quality
      effects: [{ like: bonus, stat: surges, amount: 1 }]
