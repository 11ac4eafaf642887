# What several entries have in common. One that is `like` a template has its fields, unless it sets them itself.
attackPower: { type: power, folder: Attack, colour: "#b0441a", system: { group: attack } }
defensePower: { type: power, folder: Defense, colour: "#1f6a8c", system: { group: defense } }
alterationPower: { type: power, folder: Alteration, colour: "#2c7a4b", system: { group: alteration } }
movementPower: { type: power, folder: Movement, colour: "#6a4fa3", system: { group: movement } }
technique: { type: power, colour: "#7a2f74", system: { group: telepathy, descriptor: psi, mental: true } }
telepathyPower: { like: technique, folder: Telepathy }
apPower: { type: apPower, colour: "#8c2f4b" }
rangedApPower: { like: apPower, system: { action: standard, range: apFeet(aps) } }
apDefense: { like: apPower, system: { group: defense, reach: self, reactive: true } }
ratedPower:
  type: power
  folder: Rated powers
  colour: "#b4530f"
  system: { descriptor: training, mostRanks: 1 }
transformation:
  type: transformation
  folder: Transformations
  colour: "#b4530f"
  system: { like: mentalStance, group: alteration }
# A power that its user simply turns on.
stance: { action: move, provokes: false, reach: self }
mentalStance: { like: stance, mental: true }
memoryTouch: { energy: 3 * level, reach: touch, attack: touch, sentientOnly: true }
objectTouch: { reach: touch, targets: attended, save: will, dc: 5 + ranks + level }
nearby: { kind: patch, shape: circle, size: 10 }

involuntaryAction: { trigger: action, involuntary: true }
moveAction: { trigger: action, action: move }
standardAction: { trigger: action, action: standard }
fullAction: { trigger: action, action: full }
reactionToAttack: { trigger: attacked, passive: true, asks: true }
ends: { negate: own }
endsWhen: { kind: trigger, effects: [ends] }
endsWhenHurt: { trigger: hurt, effects: [ends] }
renewal: { trigger: action, name: Renew, effects: [{ resource: duration, amount: 10 * level }] }
noTelepathy: { trigger: power, provided: telepathic, effects: [{ negate: attack }] }

knockedDown: { condition: prone }
heldFast: { condition: immobile, tied: true }
blinded: { condition: unaware, detail: sight }
fallDamage: { kind: damage, damageType: falling }

fortitudeSave: { kind: roll, save: fortitude }
reflexSave: { kind: roll, save: reflex }
willSave: { kind: roll, save: will }
userCheck: { roll: check, by: user }
# It only sets `check`.
checkOnly: { roll: check, dc: 0 }
powerCheck: { roll: check, bonus: ranks + level }
concentrationCheck: { roll: check, trait: concentration }
rangedAttack: { roll: attack, bonus: ranks + dex }
meleeAttack: { roll: attack, melee: true }
apStrike: { roll: strike, av: aps, ev: aps }
willContest: { roll: opposed, save: will }
masteryContest: { roll: opposed, userTrait: telepathicMastery }
breakFree: { roll: opposed, trait: "str, escapeArtist", success: [ends] }
mishapRoll:
  roll: random
  name: Severity of the mishap
  dice: "natural == 1 ? 3 : margin >= 10 ? 2 : 1"
  success: [{ block: mishap }]
craftingCheck:
  roll: check
  to: user
  trait: craft
  dc: difficulty
  failure: [{ tell: The object stays as it was. }, { negate: attack }]
payloadSave: { like: fortitudeSave, when: secondary && (breached || !drugged), failure: [{ block: payload }] }
mentalExhaustion:
  trigger: expiry
  to: user
  effects:
    - { condition: fatigued, tied: true, rounds: 10 * 1d10 }
    - { trigger: power, provided: telepathic, rounds: 10 * 1d10, effects: [{ negate: attack }] }
payloadKnown:
  name: Secondary effect
  when: learn
  options:
    knowsContinuing: { name: Continuing damage, value: 1 }
    knowsDefense: { name: Lower Defense, value: 2 }
    knowsDr: { name: Lower DR, value: 3 }
    knowsAbility: { name: Ability damage, value: 4 }
    knowsDrug: { name: Sleep or incapacitate, value: 5 }
payloadAbility: { name: Ability damaged, requires: knowsAbility, when: learn, style: trait, picked: str }
payloadCarried:
  name: Carries
  requires: secondary
  options:
    festers: { name: Continuing damage, requires: knowsContinuing }
    exposes: { name: Lower Defense, requires: knowsDefense }
    corrodes: { name: Lower DR, requires: knowsDr }
    saps: { name: Ability damage, requires: knowsAbility }
    numbs: { name: Incapacitate, requires: knowsDrug }
    sedates: { name: Sleep, requires: knowsDrug }
areaOrOne: { name: Aim, requires: wide, options: { burst: Fill the area, single: One target } }
elements: { when: learn, options: { energy, fire, cold, electricity, acid, sonic } }
willingSubject: { name: The subject, style: many, options: { still: Is willing or cannot move } }
craftDc: { name: Craft DC, style: number, picked: 15, total: 60 }
overtime: { name: Extra rounds of work, style: number, picked: 0, total: 100 }
extras: { name: Options, style: many }
descriptorsKnown:
  when: learn
  style: many
  total: 1 + moreTypes
  picked: tech
  options: { tech, genetic, psi: PSI, training }

# What a feat gives just by being had.
bonus: { kind: modifier, passive: true }
reaction: { kind: trigger, passive: true }
option: { trigger: option, passive: true }
# A feat by which its user singles out a foe.
designation: { reach: ranged, mental: true }
spectra:
  name: Spectra beyond visible light
  style: many
  options: { infrared: 1, ultraviolet: 1, xray: { name: X-rays, value: 1 }, radar: 1 }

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
