# What several entries have in common. One that is `like` a template has its fields, unless it sets them itself.
attackPower: { type: power, folder: Attack, system: { group: attack } }
defensePower: { type: power, folder: Defense, system: { group: defense } }
alterationPower: { type: power, folder: Alteration, system: { group: alteration } }
movementPower: { type: power, folder: Movement, system: { group: movement } }
telepathyPower:
  type: power
  folder: Telepathy
  system: { group: telepathy, descriptor: psi, mental: true }
technique: { type: power, system: { group: telepathy, descriptor: psi, mental: true } }
# A power that its user simply turns on.
stance: { action: move, provokes: false, reach: self }
mentalStance: { mental: true, action: move, provokes: false, reach: self }
nearby: { kind: patch, shape: circle, size: "10" }

freeAction: { kind: trigger, on: action }
involuntaryAction: { kind: trigger, on: action, involuntary: true }
moveAction: { kind: trigger, on: action, action: move }
standardAction: { kind: trigger, on: action, action: standard }
fullAction: { kind: trigger, on: action, action: full }
reactionToAttack: { kind: trigger, passive: true, on: attacked, asks: true }
eachRound: { kind: trigger, on: round }
onExpiry: { kind: trigger, on: expiry }
ends: { kind: negate, what: own }
endsWhen: { kind: trigger, effects: [{ kind: negate, what: own }] }
endsWhenHurt: { kind: trigger, on: hurt, effects: [{ kind: negate, what: own }] }
renewal:
  kind: trigger
  on: action
  name: Renew
  effects: [{ kind: resource, resource: duration, amount: 10 * level }]
noTelepathy: { kind: trigger, on: power, provided: telepathic, effects: [{ kind: negate, what: attack }] }

knockedDown: { kind: condition, condition: prone }
heldFast: { kind: condition, condition: immobile, tied: true }
blinded: { kind: condition, condition: unaware, detail: sight }
fallDamage: { kind: damage, damageType: falling }

fortitudeSave: { kind: roll, save: fortitude }
reflexSave: { kind: roll, save: reflex }
willSave: { kind: roll, save: will }
check: { kind: roll, type: check }
userCheck: { kind: roll, type: check, by: user }
concentrationCheck: { kind: roll, type: check, trait: concentration }
opposedCheck: { kind: roll, type: opposed }
randomRoll: { kind: roll, type: random }
rangedAttack: { kind: roll, type: attack, bonus: ranks + dex }
meleeAttack: { kind: roll, type: attack, melee: true }
apStrike: { kind: roll, type: strike, av: aps, ev: aps }
willContest: { kind: roll, type: opposed, save: will }
masteryContest: { kind: roll, type: opposed, userTrait: telepathicMastery }
breakFree: { kind: roll, type: opposed, trait: "str, escapeArtist", success: [{ kind: negate, what: own }] }
mishapRoll:
  kind: roll
  type: random
  name: Severity of the mishap
  dice: "natural == 1 ? 3 : margin >= 10 ? 2 : 1"
  success: [{ kind: block, name: mishap }]
craftingCheck:
  kind: roll
  to: user
  type: check
  trait: craft
  dc: difficulty
  failure: [{ kind: tell, text: The object stays as it was. }, { kind: negate, what: attack }]
payloadSave: { kind: roll, save: fortitude, failure: [{ kind: block, name: payload }] }
mentalExhaustion:
  kind: trigger
  to: user
  on: expiry
  effects:
    - { kind: condition, condition: fatigued, tied: true, rounds: 10 * 1d10 }
    - kind: trigger
      on: power
      provided: telepathic
      rounds: 10 * 1d10
      effects: [{ kind: negate, what: attack }]
payloadKnown:
  id: payload
  name: Secondary effect
  when: learn
  options:
    - { id: knowsContinuing, name: Continuing damage, value: "1" }
    - { id: knowsDefense, name: Lower Defense, value: "2" }
    - { id: knowsDr, name: Lower DR, value: "3" }
    - { id: knowsAbility, name: Ability damage, value: "4" }
    - { id: knowsDrug, name: Sleep or incapacitate, value: "5" }
payloadAbility: { id: sapped, name: Ability damaged, when: learn, style: trait, picked: str }
payloadCarried:
  id: loaded
  name: Carries
  requires: secondary
  options:
    - { id: festers, name: Continuing damage, requires: knowsContinuing }
    - { id: exposes, name: Lower Defense, requires: knowsDefense }
    - { id: corrodes, name: Lower DR, requires: knowsDr }
    - { id: saps, name: Ability damage, requires: knowsAbility }
    - { id: numbs, name: Incapacitate, requires: knowsDrug }
    - { id: sedates, name: Sleep, requires: knowsDrug }
areaOrOne:
  id: coverage
  name: Aim
  requires: wide
  options: [{ id: burst, name: Fill the area }, { id: single, name: One target }]
descriptorsKnown:
  id: types
  when: learn
  style: many
  total: 1 + moreTypes
  picked: tech
  options:
    - { id: tech }
    - { id: genetic }
    - { id: psi, name: PSI }
    - { id: training }

# What a feat gives just by being had.
bonus: { kind: modifier, passive: true }
reaction: { kind: trigger, passive: true }
option: { kind: trigger, passive: true, on: option }
# A feat by which its user singles out a foe.
designation: { reach: ranged, mental: true }
spectra:
  id: spectra
  name: Spectra beyond visible light
  style: many
  options:
    - { id: infrared, value: "1" }
    - { id: ultraviolet, value: "1" }
    - { id: xray, name: X-rays, value: "1" }
    - { id: radar, value: "1" }

# The parts of a creature.
bite:
  { name: Bite, type: weapon, icon: [fangs, "#5a4a2a"], system: { natural: primary, damageType: piercing } }
claw:
  { name: Claw, type: weapon, icon: [claws, "#5a4a2a"], system: { natural: primary, damageType: slashing } }
slam:
  {
    name: Slam,
    type: weapon,
    icon: [punch, "#5a4a2a"],
    system: { natural: primary, damageType: bludgeoning },
  }
# What brings its totals to those of its stat block.
statBlock:
  {
    name: Stat block,
    type: feat,
    icon: [checklist, "#4f5b6b"],
    system:
      {
        category: quality,
        tree: Printed totals,
        description: <p>What makes up the difference between its printed totals and the ones that the rules derive.</p>,
      },
  }
printed: { kind: modifier, passive: true, bonusType: stacking }
