# The icons that the code names: a background colour, then each file with the game-icons.net drawing on it.
- colour: "#7a5a12"
  icons:
    {
      conditions/dazed: star-swirl,
      conditions/staggered: pummeled,
      conditions/stunned: knocked-out-stars,
      conditions/unconscious: knockout,
    }
- colour: "#4f5b6b"
  icons:
    {
      conditions/fatigued: tired-eye,
      conditions/exhausted: despair,
      conditions/depleted: battery-25,
      conditions/spent: battery-0,
    }
- colour: "#8a4a1c"
  icons:
    {
      conditions/impaired: back-pain,
      conditions/disabled: arm-sling,
      conditions/impotent: oppression,
      conditions/incapacitated: half-body-crawling,
    }
- colour: "#7a2f74"
  icons:
    {
      conditions/influenced: psychic-waves,
      conditions/compelled: chained-heart,
      conditions/controlled: brain-tentacle,
      conditions/commanded: puppet,
    }
- colour: "#96221f"
  icons:
    {
      conditions/injured: cut-palm,
      conditions/wounded: bleeding-wound,
      conditions/critical: internal-injury,
      conditions/dying: heart-beats,
    }
- colour: "#473a9a"
  icons:
    {
      conditions/suppressed: magic-swirl,
      conditions/drained: embrassed-energy,
      conditions/neutralized: interdiction,
      conditions/powerless: cancel,
    }
- colour: "#12666b"
  icons:
    {
      conditions/vulnerable: achilles-heel,
      conditions/defenseless: broken-shield,
      conditions/helpless: human-target,
      conditions/exposed: bullseye,
    }
- colour: "#6b3b45"
  icons:
    {
      conditions/bruised: ragged-wound,
      conditions/crippled: broken-bone,
      conditions/hampered: empty-hourglass,
      conditions/hindered: snail,
      conditions/weakened: bandaged,
    }
- colour: "#3f5f2b"
  icons:
    conditions/disarmed: drop-weapon
    conditions/pushed: push
    conditions/prone: falling
    conditions/mute: silenced
    conditions/restricted: handcuffed
    conditions/revealed: eye-target
    conditions/immobile: nailed-foot
    conditions/unaware: sight-disabled
- colour: "#22252c"
  icons: { conditions/dead: death-skull, cards/unseen: hooded-figure }
- colour: "#30477a"
  icons:
    conditions/entranced: spiral-bloom
    conditions/restrained: rope-coil
    conditions/asleep: night-sleep
    conditions/bound: manacles
    conditions/paralyzed: frozen-body
    conditions/flatfooted: surprised
    conditions/invisible: invisible
    conditions/hidden: hooded-figure
    conditions/flying: feathered-wing
    marks/complex: jigsaw-piece
- colour: "#9a5a08"
  icons: { marks/surge: power-lightning, marks/stress: screaming, marks/effort: biceps, marks/running: aura }
- colour: "#1f5c9c"
  icons:
    types/class: graduate-cap
    types/feat: medal
    types/occupation: briefcase
    types/power: spark-spirit
    types/device: ray-gun
    types/engine: gears
    types/charge: batteries
    types/converter: sacrificial-dagger
    types/fetish: voodoo-doll
    types/armor: kevlar-vest
    types/weapon: crossed-swords
    types/unarmed: punch
    types/ammunition: bullets
    types/equipment: swap-bag
    natural/bite: fangs
    natural/claw: claws
    natural/gore: bull-horns
    natural/slam: thor-fist
    natural/sting: scorpion-tail
    cards/act: walk
    cards/move: footsteps
    cards/order: puppet
    cards/march: boot-prints
    cards/surprise: surprised
    cards/adventure: flying-flag
    cards/attack: punch
    cards/check: dice-twenty-faces-twenty
    cards/datamind: processor
    cards/gear: gears
    cards/take: open-chest
    types/loot: locked-chest
    cards/hack: cyber-eye
    cards/direct: pointing
    cards/study: spell-book
    cards/zones: radar-sweep
    marks/construct: rock-golem
    cards/effort: biceps
    cards/harm: bright-explosion
    cards/heroPoint: round-star
    cards/impose: star-swirl
    cards/quickEffect: fairy-wand
    cards/hazard: hazard-sign
    cards/initiative: sprint
    cards/request: dice-twenty-faces-twenty
    cards/rest: bed
    cards/set: star-swirl
    cards/stress: screaming
    cards/surgeCall: power-lightning
    cards/time: hourglass
    cards/wait: hourglass
    cards/award: laurels-trophy
    cards/adjust: laurels-trophy
    cards/earn: two-coins
    cards/recognize: star-medal
    cards/vent: power-lightning
- colour: "#8c2f4b"
  icons:
    types/apPower: rolling-dices
    types/transformation: aura
    types/hazard: hazard-sign
    cards/apAction: rolling-dices
    cards/apPush: muscle-up
    cards/apRecover: heart-plus
    cards/defend: dodging
    cards/retake: grab
    cards/charge: ball-glow
    cards/gains: progression
- colour: "#2d6a4f"
  icons:
    actions/fightDefensively: sword-clash
    actions/totalDefense: checked-shield
    actions/aidAnother: three-friends
    actions/attackSpace: blindfold
    actions/fullAttack: crossed-slashes
    actions/charge: swordman
    actions/run: run
    actions/withdraw: exit-door
    actions/tumble: acrobatic
    actions/feint: duality-mask
    actions/bullRush: charging-bull
    actions/overrun: stomp
    actions/trip: foot-trip
    actions/disarm: drop-weapon
    actions/breakObject: broken-wall
    actions/throwObject: throwing-ball
    actions/grabDropped: grab
    actions/grapple: grab
    actions/grappleDamage: high-punch
    actions/pin: kimono
    actions/escape: breaking-chain
    actions/breakPin: halt
    actions/release: open-palm
    actions/ready: targeting
    actions/takeReadied: play-button
    actions/delay: sands-of-time
    actions/actNow: play-button
    conditions/grappled: grab
- colour: "#8a2a26"
  icons:
    creatures/aberration: eyestalk
    creatures/animal: paw-print
    creatures/construct: golem-head
    creatures/dragon: dragon-head
    creatures/elemental: whirlwind
    creatures/fey: fairy
    creatures/giant: giant
    creatures/humanoid: cowled
    creatures/magicalBeast: griffin-symbol
    creatures/monstrousHumanoid: minotaur
    creatures/ooze: slime
    creatures/outsider: daemon-skull
    creatures/plant: carnivorous-plant
    creatures/undead: shambling-zombie
    creatures/vermin: long-legged-spider
