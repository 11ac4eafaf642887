# The importer sets `amount` and `saveDc` from what a stat block prints, and answers the choices of weapon and ability.
type: feat
folder: Special qualities
system: { category: quality, innate: true }
templates:
  # What rides on a weapon's hit. With no weapon picked, any natural one carries it.
  rider:
    system:
      choices: [{ id: weapon, name: Carried by, when: learn, style: weapon }]
      values: { rides: "weapon ? using($weapon) : using(natural)" }
  toxin:
    system:
      dc: saveDc
      choices:
        - { id: weapon, name: Carried by, when: learn, style: weapon }
        - { id: sapped, name: Ability damaged, when: learn, style: trait, picked: con }
      values: { rides: "weapon ? using($weapon) : using(natural)" }
  onHit: { trigger: strikes, passive: true, provided: rides }
  onWin: { trigger: wins, passive: true }
  sap: { drain: $sapped, amount: amount, loss: damage }
  halved: { trigger: harming, passive: true, effects: [{ negate: damage, most: ceil(incoming / 2) }] }
entries:
  - name: Multiattack
    icon: [triple-claws, "#5a4a2a"]
    system:
      category: feat
      description: <p>Your secondary natural weapons strike at 2 less than the primary ones, in place of 5.</p>
      effects: [{ like: bonus, stat: attack, amount: 3, provided: using(secondary) }]

  # Holds
  - name: Improved Grab
    like: rider
    icon: [grab, "#5a4a2a"]
    system:
      description: <p>A hit on someone smaller brings a free grapple check, which provokes nobody. Winning drags them into its space, and Deal damage then uses the weapon that caught them.</p>
      narration: The GM may let it hold on with one limb at -20, and stay free to fight others.
      values: { largest: -1 }
      effects:
        - like: onHit
          provided: rides && melee && targetSize <= userSize + largest
          effects: [{ strike: grab }]
        - { grant: grip, passive: true, name: $weapon }
  - name: Constrict
    icon: [snake-spiral, "#5a4a2a"]
    system:
      description: <p>Each grapple check that it wins to hold, hurt or pin someone no larger also crushes them.</p>
      values: { amount: 1d6 + floor(str * 3 / 2) }
      effects:
        - like: onWin
          provided: (using(grapple) || using(grappleDamage) || using(pin)) && targetSize <= userSize
          effects: [{ damage: amount, damageType: bludgeoning }]
  - name: Rake
    icon: [claw-slashes, "#5a4a2a"]
    system:
      description: <p>Once a round, when it wins a grapple check or pounces, its hind claws make two more attacks.</p>
      values: { amount: 1d6 + floor(str / 2) }
      blocks:
        rake:
          - { kind: strike, weapon: Claw, instead: amount }
          - { kind: strike, weapon: Claw, instead: amount }
      uses: "1"
      per: round
      effects:
        - like: onWin
          provided: using(grapple) || using(grappleDamage) || using(pin)
          effects: [{ block: rake }]
        - { like: reaction, when: hasFeat(pounce), on: charges, effects: [{ block: rake }] }
  - name: Attach
    like: rider
    icon: [leeching-worm, "#5a4a2a"]
    system:
      description: <p>A hit leaves it clinging to its victim, whatever their size, as in a grapple. While it clings, use this once a round on them for damage that needs no roll.</p>
      values: { amount: 1 }
      reach: touch
      recovery: 1
      effects:
        - { like: onHit, provided: rides && melee, effects: [{ strike: latch }] }
        - { damage: amount, when: has(grappled) && userHas(grappled), damageType: piercing }
  - name: Swallow Whole
    icon: [swallower, "#5a4a2a"]
    system:
      description: <p>When it pins someone small enough, they go down its throat and are hurt there. Each round's pin keeps them in, and escaping the pin brings them back to its mouth.</p>
      narration: The GM says how much damage from a light blade cuts a way out.
      values: { amount: 1d8 + str, largest: -1 }
      effects:
        - like: onWin
          provided: using(pin) && targetSize <= userSize + largest
          effects: [{ tell: Swallowed whole. }, { damage: amount, damageType: bludgeoning }]
  - name: Blood Drain
    icon: [fangs, "#7a1f2b"]
    system:
      description: <p>Each time that it pins someone living, it drinks. With an ability picked, they lose points of that. Otherwise they take damage, and it heals a third as much.</p>
      choices: { sapped: { name: Ability damaged, when: learn, style: trait } }
      values: { amount: 1d4 }
      effects:
        - like: onWin
          provided: using(pin) && !immuneTo(levelDrain)
          effects:
            - { like: sap, when: sapped }
            - { damage: amount, when: "!sapped", damageType: piercing, dr: ignored }
            - { kind: resource, when: "!sapped && dealt >= 3", to: bearer, amount: dealt / 3 }
  - name: Fling
    icon: [falling, "#5a4a2a"]
    system:
      description: <p>As a standard action, it hurls someone whom it holds 30 feet.</p>
      action: standard
      reach: touch
      values: { amount: 3d6 }
      effects:
        - kind: group
          when: has(grappled) && userHas(grappled)
          effects: [{ move: push, feet: 30 }, { damage: amount, damageType: bludgeoning }]

  # Blows
  - name: Rend
    like: rider
    icon: [triple-scratches, "#7a1f2b"]
    system:
      description: <p>When both claws hit the same foe in one full attack, it tears them for more damage.</p>
      values: { amount: 2d6 + floor(str * 3 / 2) }
      effects:
        - like: onHit
          provided: rides && using(secondHit)
          effects: [{ tell: Both claws catch and tear. }, { damage: amount, damageType: slashing }]
  - name: Trip
    like: rider
    icon: [foot-trip, "#5a4a2a"]
    system:
      description: <p>A hit brings a free try at pulling its victim down. That needs no touch attack, and they cannot trip it back.</p>
      effects: [{ like: onHit, provided: rides && melee && !has(prone), effects: [{ strike: topple }] }]
  - name: Pounce
    icon: [feline, "#5a4a2a"]
    system:
      description: <p>Its charge ends in a full attack.</p>
      effects: [{ like: reaction, on: charges, effects: [{ strike: fullAttack }, { negate: attack }] }]
  - name: Charge
    icon: [charging-bull, "#5a4a2a"]
    system:
      description: <p>Its charge ends in one great blow of its horns, which has damage of its own.</p>
      choices: { weapon: { name: Made with, when: learn, style: weapon, picked: Gore } }
      values: { amount: 4d6 + floor(str * 3 / 2) }
      effects:
        - like: reaction
          on: charges
          effects: [{ kind: strike, weapon: $weapon, instead: amount }, { negate: attack }]
  - name: Trample
    icon: [hoof, "#5a4a2a"]
    system:
      description: <p>As a standard action, it runs over someone smaller. A Reflex save halves the damage.</p>
      narration: The victim may give up the save for an attack of opportunity at -4.
      group: movement
      aggressive: true
      action: standard
      reach: touch
      save: reflex
      dc: saveDc
      values: { amount: 1d8 + floor(str * 3 / 2), saveDc: 10 + floor(characterLevel / 2) + str }
      effects: [{ damage: amount, when: targetSize < userSize, damageType: bludgeoning }]
  - name: Swarm Attack
    icon: [ants, "#5a4a2a"]
    system:
      description: <p>It crawls over someone and hurts them, with no attack roll and no save.</p>
      narration: Use it on everyone whose space it shares as its move ends.
      aggressive: true
      reach: touch
      values: { amount: 1d6 }
      effects: [{ damage: amount, damageType: piercing }]
  - name: Stampede
    icon: [bison, "#5a4a2a"]
    system:
      description: <p>A panicked herd runs down everything Large or smaller in its way, for 1d12 from each five beasts. A Reflex save halves that.</p>
      narration: The GM says when the herd bolts, and moves it.
      group: movement
      aggressive: true
      action: full
      shape: line
      size: 80
      spread: 20
      affects: enemies
      save: reflex
      dc: saveDc
      choices: { herd: { name: Beasts in the herd, style: number, total: 200, picked: 5 } }
      values: { saveDc: 16 }
      effects: [{ damage: (floor(herd / 5))d12, when: targetSize <= 1 && herd >= 5, damageType: bludgeoning }]

  # What a wound carries
  - name: Poison
    like: toxin
    icon: [poison, "#3f6b2a"]
    system:
      description: <p>A hit that gets past DR calls for a Fortitude save against ability damage, and for another a minute later.</p>
      values: { amount: 1d6, later: amount, saveDc: 10 + floor(characterLevel / 2) + con }
      blocks: { initial: [sap], secondary: [{ like: sap, amount: later }] }
      effects: [{ like: onHit, provided: rides && breached, effects: [{ block: poison }] }]
  - name: Disease
    like: toxin
    icon: [virus, "#6b5a1e"]
    system:
      description: <p>A hit that gets past DR calls for a Fortitude save. Whoever fails sickens after a day, and takes ability damage each day until they make two saves running.</p>
      values: { amount: 1d4, incubation: 1, saveDc: 10 + floor(characterLevel / 2) + con }
      blocks: { initial: [sap], secondary: [sap] }
      effects: [{ like: onHit, provided: rides && breached, effects: [{ block: disease }] }]
  - name: Mummy Rot
    like: toxin
    icon: [mummy-head, "#6b5a1e"]
    system:
      description: <p>Its touch calls for a Fortitude save. Whoever fails withers each day from then on, and no save of theirs will stop it.</p>
      narration: The GM ends it for a cure, a made medicine or the loss of the limb.
      values: { amount: 1d6, saveDc: 20 }
      blocks:
        rot: [{ trigger: round, every: 14400, effects: [sap] }]
      effects:
        - like: onHit
          provided: rides && !immuneTo(disease) && !has(rotting)
          effects:
            - { kind: roll, save: fortitude, failure: [{ kind: grant, name: Rotting }, { block: rot }] }
  - name: Paralysis
    like: rider
    icon: [frozen-body, "#4f5b6b"]
    system:
      description: <p>Whoever it hits makes a Fortitude save, or is Paralyzed for some rounds.</p>
      dc: saveDc
      values: { amount: 1d6, saveDc: 10 + floor(characterLevel / 2) + con }
      effects:
        - like: onHit
          effects: [{ kind: roll, save: fortitude, failure: [{ condition: paralyzed, rounds: amount }] }]
  - name: Energy Drain
    like: rider
    icon: [life-tap, "#4a2a5a"]
    system:
      description: <p>A hit on the living gives negative levels for a day, and a critical hit twice as many. Each takes 1 off attacks, saves and checks, and heals the creature by 5.</p>
      narration: One with as many negative levels as levels dies. After the day, a Fortitude save keeps each from becoming a lost level.
      values: { levels: 1, taken: levels * (1 + critical) }
      effects:
        - like: onHit
          provided: rides && melee && !immuneTo(levelDrain)
          effects:
            - { modifier: checks, amount: -taken, bonusType: stacking, rounds: 14400 }
            - { kind: resource, to: bearer, amount: 5 * taken }
  - name: Acidic Enzymes
    like: rider
    icon: [acid-blob, "#3f6b2a"]
    system:
      description: <p>A wound from it burns with acid at once, and in each round after until it is washed.</p>
      values: { amount: 1d6 }
      effects:
        - like: onHit
          provided: rides && breached
          effects:
            - { damage: amount, damageType: acid }
            - { trigger: round, effects: [{ damage: amount, damageType: acid }] }
            - { like: standardAction, name: Wash it off, effects: [{ negate: own }] }
  - name: Curse of Lycanthropy
    like: rider
    icon: [werewolf, "#4a2a5a"]
    system:
      description: <p>A person whom it bites makes a Fortitude save, or carries the curse.</p>
      narration: The GM plays the change at the next full moon, and any cure.
      dc: saveDc
      values: { saveDc: 15 }
      effects:
        - like: onHit
          provided: rides && sentient && !has(lycanthropy)
          effects: [{ kind: roll, save: fortitude, failure: [{ kind: grant, name: Lycanthropy }] }]

  # At a distance
  - name: Breath Weapon
    icon: [dragon-breath, "#8a3324"]
    system:
      description: <p>As a standard action, it breathes over a line or a cone. A Reflex save halves the damage. It needs 1d4 rounds to draw breath again.</p>
      action: standard
      aggressive: true
      shape: line
      size: feet
      spread: 5
      affects: others
      save: reflex
      dc: saveDc
      choices:
        spreads: { name: Shape, when: learn, options: { line, cone } }
        element: { when: learn, options: { fire, cold, acid, electricity, sonic } }
      values: { amount: 6d6, feet: "cone ? 30 : 60", saveDc: 10 + floor(characterLevel / 2) + con }
      effects:
        - { kind: patch, when: cone, shape: cone, spread: 90 }
        - { damage: amount, damageType: $element }
        - { negate: power, to: user, rounds: 1d4 }
  - name: Webs
    icon: [spider-web, "#4f5b6b"]
    system:
      description: <p>Eight times a day, it casts a web up to 50 feet as a touch attack. One who is no more than a size larger is stuck fast until they wriggle or break out.</p>
      narration: The GM places any standing webs, which take a DC 20 Notice check to see.
      action: standard
      aggressive: true
      reach: ranged
      range: 50
      increment: 10
      attack: touch
      several: true
      uses: "8"
      values: { hold: 20 + 2 * userSize + 4 * (userSize > 0) }
      effects:
        - if: targetSize <= userSize + 1
          then:
            - { condition: [restrained, immobile], tied: true }
            - like: standardAction
              name: Wriggle out
              effects: [{ roll: check, trait: escapeArtist, dc: hold, success: [{ negate: own }] }]
            - like: standardAction
              name: Break out
              effects: [{ roll: check, trait: str, dc: hold + 2, success: [{ negate: own }] }]
  - name: Gaze
    icon: [medusa-head, "#4a2a5a"]
    system:
      description: <p>Use this as it shows its face. From then on, each foe who starts a turn within 30 feet makes a Fortitude save, or is stone for 1d6 hours.</p>
      narration: One who looks away escapes the save half the time. The GM may make the stone last for good.
      shape: circle
      size: 30
      affects: enemies
      dc: saveDc
      values: { saveDc: 10 + floor(characterLevel / 2) + cha }
      blocks:
        stare: [{ kind: roll, save: fortitude, failure: [{ condition: paralyzed, rounds: 600 * 1d6 }] }]
      effects:
        - kind: zone
          follows: user
          effects:
            - { trigger: round, provided: "!has(paralyzed) && seesUser", effects: [{ block: stare }] }
        - { like: endsWhen, to: user, on: afflicted, provided: has(unconscious) }
  - name: Stench
    icon: [poison-cloud, "#3f6b2a"]
    system:
      description: <p>Use this as it is roused. The living who are near make a Fortitude save, or are sickened for a minute, at -2 on checks and damage. A nauseating stench leaves them Staggered for 1d4 rounds instead.</p>
      shape: circle
      size: "nauseates ? 10 : 30"
      affects: others
      recovery: 1
      several: true
      dc: saveDc
      choices: { strength: { when: learn, options: { sickens, nauseates } } }
      values: { saveDc: 10 + floor(characterLevel / 2) + con }
      effects:
        - { kind: grant, passive: true, name: Inured }
        - kind: roll
          when: "!immuneTo(poison) && !has(inured)"
          save: fortitude
          failure:
            - { kind: grant, when: sickens, name: Inured, rounds: 10 }
            - { condition: impaired, when: sickens, rounds: 10 }
            - { modifier: damage, when: sickens, amount: -2, bonusType: morale, rounds: 10 }
            - { condition: staggered, when: nauseates, rounds: 1d4 }
          success: [{ kind: grant, name: Inured, rounds: "nauseates ? 14400 : 10" }]
  - name: Despair
    icon: [despair, "#4a2a5a"]
    system:
      description: <p>Use this as it comes into view. Each foe makes a Will save, or is Paralyzed by dread for 1d4 rounds. Nobody faces that twice in a day.</p>
      shape: circle
      size: 60
      affects: enemies
      several: true
      dc: saveDc
      values: { amount: 1d4, saveDc: 10 + floor(characterLevel / 2) + cha }
      effects:
        - kind: group
          when: "!has(steeled) && seesUser && !immuneTo(mind)"
          effects:
            - { kind: roll, save: will, failure: [{ condition: paralyzed, rounds: amount }] }
            - { kind: grant, name: Steeled, rounds: 14400 }
  - name: Fear Aura
    icon: [terror, "#4a2a5a"]
    system:
      description: <p>As a free action, it makes each foe within 30 feet save with Will, or be Impaired for some rounds. Nobody faces that twice in a day.</p>
      narration: The GM may have the weakest flee.
      shape: circle
      size: 30
      affects: enemies
      several: true
      dc: saveDc
      values: { amount: 2d4, saveDc: 10 + floor(characterLevel / 2) + cha }
      effects:
        - kind: group
          when: "!has(steeled) && !immuneTo(mind)"
          effects:
            - { kind: roll, save: will, failure: [{ condition: impaired, rounds: amount }] }
            - { kind: grant, name: Steeled, rounds: 14400 }
  - name: Domination
    icon: [evil-eyes, "#4a2a5a"]
    system:
      description: <p>As a standard action, it meets the eyes of someone within 30 feet. Unless they make a Will save, they are Controlled for a day for each of its Hit Dice.</p>
      narration: An order that would plainly destroy the thrall allows another save.
      aggressive: true
      mental: true
      action: standard
      reach: ranged
      range: 30
      save: will
      dc: saveDc
      values: { saveDc: 10 + floor(characterLevel / 2) + cha }
      effects: [{ condition: controlled, when: seesUser, rounds: 14400 * characterLevel }]

  # Bodies
  - name: Skeleton Immunities
    icon: [ribcage, "#4f5b6b"]
    system:
      description: <p>Cold does nothing to it, and bullets, points and edges do half.</p>
      effects:
        - { grant: immunity, passive: true, name: cold }
        - like: halved
          provided: (using(ballistic) || using(piercing) || using(slashing)) && !using(bludgeoning)
  - name: Resistant to Blows
    icon: [armor-punch, "#4f5b6b"]
    system:
      description: <p>Physical damage to it is halved, before its DR.</p>
      effects: [{ like: halved, provided: physical }]
  - name: Magic Immunity
    icon: [magic-shield, "#4f5b6b"]
    system:
      description: <p>Fire and cold do not hurt it, but for 2d6 rounds it has one action a turn and -2 in a fight. Electricity heals it by a third of the damage.</p>
      narration: The GM lets no other spell or psionic power affect it, and ends its slowness when electricity strikes.
      effects:
        - like: reaction
          on: harming
          provided: (using(fire) || using(cold)) && !physical
          effects:
            - { negate: damage, most: incoming }
            - { grant: sluggish, rounds: 2d6 }
            - { modifier: [defense, attack, damage, reflex], amount: -2, rounds: 2d6 }
        - like: reaction
          on: harming
          provided: using(electricity)
          effects: [{ negate: damage, most: incoming }, { kind: resource, amount: incoming / 3 }]
  - name: Move or Attack Action Only
    icon: [shambling-zombie, "#4f5b6b"]
    system:
      description: <p>Its turn holds one action. To move and attack, it must charge.</p>
      effects: [{ grant: sluggish, passive: true }]
  - name: Ferocity
    icon: [boar-tusks, "#7a1f2b"]
    system:
      description: <p>It stays on its feet at 0 hit points, and is only Staggered.</p>
      effects: [{ like: bonus, stat: staysConscious, amount: 1 }]
  - name: Natural Cunning
    icon: [maze, "#5a4a2a"]
    system:
      description: <p>It is never flat-footed, and never loses its way.</p>
      effects: [{ grant: alert, passive: true }]
  - name: Natural Invisibility
    icon: [invisible, "#4f5b6b"]
    system:
      description: <p>Half of all attacks miss it, even as it fights. Use this once, to take its token out of the players' sight too.</p>
      effects: [{ like: bonus, stat: concealment, amount: 50 }, { condition: invisible, tied: true }]
  - name: Light Sensitivity
    icon: [sun, "#7a5a12"]
    system:
      description: <p>Use this when it comes into sunshine or a glare. It attacks at -1 until you end the effect.</p>
      effects: [{ modifier: attack, amount: -1 }]
  - name: Keen Sight
    icon: [eagle-head, "#5a4a2a"]
    system:
      description: <p>It sees well by dim light.</p>
      effects: [{ grant: sense, passive: true, name: lowLight }]
  - name: Aquatic
    icon: [fish-escape, "#2a5b9a"]
    system:
      description: <p>It cannot drown.</p>
      narration: No suffocation harms it by itself, so the GM judges a beached fish.
      effects: [{ grant: immunity, passive: true, name: suffocation }]
  - name: Spider Climb
    icon: [gecko, "#5a4a2a"]
    system:
      description: <p>It climbs sheer walls at 20 feet, with no check.</p>
      effects: [{ like: bonus, stat: climbSpeed, amount: 20 }]

  # For the GM to play
  - name: Freeze
    icon: [gargoyle, "#4f5b6b"]
    system:
      description: <p>Keeping still, it passes for a statue.</p>
      narration: It takes a DC 20 Notice check to see that it lives.
  - name: Berserk
    icon: [enrage, "#7a1f2b"]
    system:
      description: <p>A fight can send it out of control.</p>
      narration: The chance is 1% in the first round, and grows by as much in each. It then attacks whatever is nearest, until its maker calms it with a DC 19 Charisma check from within 60 feet.
  - name: Telepathy
    icon: [telepathy, "#4a2a5a"]
    system:
      description: <p>It talks mind to mind, out to 100 feet.</p>
      narration: Anything with a language understands it.
  - name: Alternate Form
    icon: [transform, "#4a2a5a"]
    system:
      description: <p>It changes shape as a move action.</p>
      narration: The GM swaps its token for the other shape's, and carries its wounds over.
  - name: Gaseous Form
    icon: [fog, "#4a2a5a"]
    system:
      description: <p>As a move action, it turns to mist.</p>
      narration: The mist flies 20 feet, passes any crack and cannot attack. It has DR 20/+1 and no armor.
  - name: Create Spawn
    icon: [raise-zombie, "#4a2a5a"]
    system:
      description: <p>Those whom it kills come back as its kind.</p>
      narration: The GM says when they rise. They serve it until it is destroyed.
  - name: Children of the Night
    icon: [swamp-bat, "#4a2a5a"]
    system:
      description: <p>Once a day, it spends a full round calling vermin or wolves.</p>
      narration: The GM places 4d8 rats, 10d10 bats or 3d6 wolves after 2d6 rounds. They stay for an hour.
  - name: Improved Tracking
    icon: [footprint, "#5a4a2a"]
    system:
      description: <p>No trail is too faint for it.</p>
      narration: It tracks with Notice, in place of Survival.
  - name: Wolf Empathy
    icon: [wolf-howl, "#5a4a2a"]
    system:
      description: <p>Wolves understand it.</p>
      narration: It adds 4 to checks that sway a wolf, and a friendly one takes simple orders.
