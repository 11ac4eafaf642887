name: Metamorphose Self
like: alterationPower
icon: werewolf
templates:
  study: { roll: check, dc: study, success: [{ tell: You know the species well enough to copy it. }] }
system:
  description: <p>You take one of your saved forms, whose claws, wings, hide and other bodily traits are bought from a budget of points. It strains you and can be shaken off just as Alter Self can, and lasts longer if you pay again. Copying a species takes study first.</p>
  narration: The GM prices each trait of a form, and allows only what a body could provide.
  requires: levelIn(alterSelf) >= 3
  requisite: Alter Self III
  formPoints: byLevel(5, 7, 10, 15) + 5 * extraPoints
  formDrawbacks: byLevel(4, 5)
  minutes: 1
  energy: "study ? 0 : 10 + level"
  duration: "unwilling ? level : 10 * level"
  reach: self
  choices:
    study:
      name: Use
      options:
        changes: { name: Change form, value: 0 }
        published: { name: Research a species, value: 15 }
        concealed: { name: Research what a species keeps secret, value: 30 }
        volunteer: { name: Examine a willing subject, value: 10 }
        captive: { name: Examine an unwilling subject, value: 25 }
    body: { name: Form, style: form, requires: changes }
    unwilling:
      name: Subject
      requires: affectOthers && changes
      options:
        yourself: 0
        willing: { name: A willing creature, value: 0 }
        byWill: { name: One who resists with Will, value: 1 }
        byFortitude: { name: One who resists with Fortitude, value: 1 }
  effects:
    - { kind: patch, when: study, minutes: 60 }
    - { like: study, when: published || concealed, trait: research }
    - { like: study, when: volunteer || captive, bonus: ranks + level }
    - { like: ends, when: changes }
    - { grant: form, when: changes, name: $body }
    - { modifier: [skills, attack, saves], when: changes && !unwilling, amount: -2 }
    - { modifier: restLoss, when: changes && !unwilling, amount: 100 - 50 * efficient }
    - { modifier: disguise, when: changes, amount: ranksIn(alterSelf) + levelIn(alterSelf) }
    - { like: renewal, when: changes && !willing && !unwilling, energy: 10 + level }
    - trigger: afflicted
      when: changes && !unwilling
      effects:
        - { like: ends, when: dazing >= 4 || impairment >= 2 }
        - { like: concentrationCheck, when: dazing < 4 && impairment < 2, dc: 10 + level, failure: [ends] }
  evolutions:
    efficient: { name: Energy Efficiency, text: A rest in another form gives back some Health. }
    extraPoints: { name: Additional Points, text: Each purchase raises the budget for your forms., most: 20 }
    belongings:
      name: Affects Belongings
      text: Your gear changes to suit the form, or melts into it, and cannot be struck or taken.
      requires: levelIn(alterObject) >= 1
      requisite: Alter Object I
      narration: The GM decides which gear suits the form well enough to be used.
      effects: [{ grant: fused, when: changes }]
    affectOthers:
      text: You can put a form on a creature that you touch. An unwilling one gets a save, and soon changes back.
      effects:
        - { kind: patch, when: willing || unwilling, reach: touch }
        - { kind: patch, when: willing, friendly: 1 }
        - { kind: patch, when: unwilling, aggressive: 1, dc: ranks + level }
        - { kind: patch, when: byWill, save: will }
        - { kind: patch, when: byFortitude, save: fortitude }
