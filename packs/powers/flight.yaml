name: Flight
like: movementPower
icon: feathered-wing
templates:
  flightCheck: { roll: check, name: Flight, bonus: ranks + dex, dc: 15 }
system:
  description: <p>You fly, and fight as well in the air as on the ground. Hurrying or carrying a load costs more energy, and your handling improves with each level. If you are dazed or worse, you start to fall.</p>
  narration: The GM may set another DC for a stunt or an obstacle.
  like: stance
  energy: exertion
  upkeep: exertion
  values:
    exertion: "(2 + (jumpFlight ? (pace > 1) + (pace > 4) : skimming ? ceil((pace - 1) / 2) : pace - 1)) * (labour || overloaded ? load : 1) * (gliding ? 0 : overdrive ? 4 : boosted ? 2 : 1)"
    agility: "jumpFlight ? 1 : max(1, min(5, level + nimble + skimming) - 2 * !lightLoad)"
    gained: 5 * floor(moved / 10)
    cruise: 25 + 5 * level + 10 * (faster + stallSpeed + skimming)
    laden: fullLoad || overloaded
    share: (carried + cargo) / max(1, maxCarried * twoToThe(heavyLift))
    sink: "5 * (inCombat ? floor(feetThisTurn / 10) - floor(max(0, feetThisTurn - feetMoved) / 10) : floor(feetMoved / 10))"
    airspeed: "laden ? 5 : floor((cruise + ranks * (5 * overdrive + boosted)) / (heavyLoad || mediumLoad && !labour ? 2 : 1))"
    diving: airspeed * pace + gained
    stall: "hover || jumpFlight || gliding || laden ? 0 : (handling < 4) * floor(cruise / 2) + 5 * stallSpeed"
  choices:
    pace:
      options:
        pace1: { name: ×1, value: 1 }
        pace2: { name: ×2, value: 2 }
        pace3: { name: ×3, value: 3 }
        pace4: { name: ×4, value: 4 }
        pace5: { name: ×5, value: 5 }
    cargo: { name: Pounds carried besides your gear, style: number }
    load:
      options:
        lightLoad: { name: Light, value: 1, requires: 3 * share <= 1 }
        mediumLoad: { name: Medium, value: 2, requires: 3 * share <= 2 }
        heavyLoad: { name: Heavy, value: 3, requires: share < 1 }
        fullLoad: { name: Maximum, value: 4, requires: share <= 1 }
        overloaded: 6
    extras: { like: extras, options: { labour: Spend more to bear the load } }
    # Its value is the maneuverability class, from 1 for clumsy to 5 for perfect.
    handling:
      name: Manner
      options:
        cruising: { name: Ordinary flight, value: agility }
        overdrive: { name: Overboost, value: agility, requires: overboost || thrusters }
        boosted: { name: Speed Boost, value: "min(agility, max(2, agility - 2))", requires: speedBoost }
        gliding: { name: Glide, value: agility, requires: (glide || wings) && !thrusters }
    ascent: { name: Feet to climb, style: number, total: 25 + 5 * level }
    plunge: { name: Feet to dive, style: number, requires: powerDive }
  blocks:
    recover:
      - { like: flightCheck, when: "!has(dazed) && !has(staggered) && !has(stunned)", name: Recover control }
      - { move: fall, when: check < 15 }
      - { like: knockedDown, when: check < 15 && moved }
    tumble:
      - { kind: grant, name: Falling }
      - { tell: Out of control and falling. }
      - { trigger: round, effects: [{ block: recover }, ends] }
    stunt: [{ like: flightCheck, bonus: ranks + dex + handling - 5, failure: [{ block: tumble }] }]
  effects:
    - { grant: flight, amount: "airspeed * (laden ? 1 : pace)" }
    - { turn: stride }
    - move: lift
      when: ascent && load < 3 && !gliding
      feet: "skimming ? min(ascent, 10 - elevation) : ascent"
    - { grant: ceiling, when: load >= 3 || gliding, amount: 0 }
    - { modifier: speedFeet, when: overloaded || fullLoad && !labour, amount: -5 }
    - { modifier: reflex, amount: ranks - baseReflex, bonusType: stacking }
    - { modifier: maneuverability, amount: handling }
    - { tell: "Stall speed is {stall} feet a round.", when: stall }
    # The turn in which it starts is spent getting up to speed.
    - trigger: round
      when: stall
      provided: inCombat && elevation > 0 && rounds > 1 && feetLastTurn < stall && !has(falling) && !has(immobile)
      effects: [{ tell: The flight has stalled. }, { block: recover }]
    - trigger: moves
      when: handling < 4 && !hover
      provided: "elevation > 0 && turnAngle > (handling < 3 ? 45 : 90) && !has(falling)"
      effects: [{ tell: So sharp a turn is a stunt. }, { block: stunt }]
    - { tell: The load is too great to climb with., when: heavyLoad || laden }
    - trigger: round
      when: overloaded || (heavyLoad || fullLoad) && !labour
      provided: elevation > 0
      effects: [{ move: drop, feet: "overloaded ? 20 : fullLoad ? 10 : 5" }]
    - { trigger: afflicted, provided: dazing && elevation > 0 && !has(falling), effects: [{ block: tumble }] }
    - { trigger: action, name: Stunt, effects: [{ block: stunt }] }
    - trigger: action
      when: handling < 5
      name: Avoid an obstacle
      effects: [{ like: flightCheck, failure: [{ tell: The obstacle is hit. }] }]
    - trigger: action
      name: Land
      provided: "!has(falling)"
      effects:
        - { move: drop }
        - ends
        - like: fortitudeSave
          when: laden
          dc: 14 + 2 * overloaded
          failure:
            - knockedDown
            - { like: fallDamage, amount: 1d6, dr: ignored, onSave: negates }
    - { grant: glide, when: glide || wings }
    - trigger: attacking
      when: overdrive
      effects: [{ tell: No attack can be made in Overboost. }, { negate: attack }]
    - { grant: course, when: overdrive, amount: 15 }
    - trigger: checking
      when: overdrive
      provided: using(str) || using(dex)
      effects: [{ negate: attack }]
    - trigger: round
      when: overdrive || boosted
      provided: "!has(fatigued) && (overdrive || rounds > con)"
      effects:
        - like: flightCheck
          dc: 10 + 2 * overdrive + rounds
          failure: [{ condition: fatigued, rounds: "10 * max(1, 10 - con)" }]
    - trigger: round
      when: gliding
      provided: elevation > 0
      effects:
        - like: flightCheck
          name: Hold altitude
          dc: 14
          success: [{ kind: grant, name: Holding altitude, rounds: 1 }]
          failure: [{ move: drop, when: "!feetLastTurn", feet: 10 }]
    - trigger: moves
      when: gliding
      provided: elevation > 0 && !has(holdingAltitude)
      effects: [{ move: drop, when: sink, feet: sink }]
  evolutions:
    overboost: You can tear along in a straight line at great cost, unable to attack and more likely to tire each round.
    heavyLift:
      text: Each purchase doubles what you can carry in the air.
      most: 10
      effects: [{ modifier: loadRanks, amount: heavyLift }]
    nimble: { name: Improved Maneuverability, text: You handle a class better. }
    faster: { name: Increased Speed, text: Each purchase makes you faster., most: 10 }
    hover: { kind: mutation, text: "You can hang still in the air, however poor your handling." }
    glide:
      kind: mutation
      text: You can coast down for no energy, and with skill hold your height.
      requires: "!thrusters"
      requisite: No Thrusters
    speedBoost:
      kind: mutation
      text: You can pay double for extra speed and worse handling. Keep it up too long and you may tire.
    powerDive:
      kind: mutation
      text: You trade height for speed that fades after a few rounds. Pulling out near the ground takes a check.
      effects:
        - { move: drop, when: plunge, feet: plunge }
        - { modifier: speedFeet, when: plunge, amount: gained, bonusType: stacking }
        - { count: diveSpeed, when: plunge && moved >= 10, start: gained, most: gained }
        - roll: random
          when: plunge
          name: Rounds at full speed
          dice: 1d4
          success:
            - trigger: round
              provided: diveSpeed > 0 && rounds > result
              effects:
                - like: flightCheck
                  name: Keep up speed
                  failure:
                    - { modifier: speedFeet, amount: "-min(10, diveSpeed)", bonusType: stacking }
                    - { count: diveSpeed, add: "-min(10, diveSpeed)" }
        - like: flightCheck
          when: plunge && elevation - moved <= diving
          name: Pull out
          dc: 13 - handling + floor(airspeed * pace / 5) + floor(moved / 10)
          failure:
            - { like: fallDamage, amount: "(min(20, max(1, floor(diving / 10))))d6" }
            - { move: drop }
            - knockedDown
    wings:
      name: Wings or Rotors
      kind: limitation
      text: You need room to spread them, and cannot fly while held. You can glide.
      effects:
        - { grant: wings }
        - trigger: power
          passive: true
          provided: using(flight) && has(restricted)
          effects: [{ negate: attack }]
        - trigger: moves
          provided: noRoom && elevation > 0 && !has(falling)
          effects: [{ tell: There is no room for wings here. }, { block: tumble }]
    thrusters:
      kind: limitation
      text: You fly in the tightest places and have Overboost at any level, but can never glide.
    stallSpeed:
      name: Increased Stall Speed
      kind: limitation
      text: You are faster, but must keep up more speed to stay in control.
    skimming:
      kind: limitation
      text: You stay just above the surface, clear of whatever is set off by weight. In return you are faster, nimbler and cheaper to hurry.
      effects:
        - { grant: ceiling, amount: 10 }
        - { trigger: round, provided: elevation > 10, effects: [{ move: drop, feet: elevation - 10 }] }
    jumpFlight:
      kind: limitation
      text: You travel in straight, clumsy leaps that must end on something solid, and hurrying costs very little.
      effects:
        - { grant: course, amount: 0 }
        - trigger: moves
          provided: feetRisen > 2 * feetMoved
          effects: [{ move: drop, feet: feetRisen - 2 * feetMoved }]
        - trigger: round
          provided: elevation > 0 && !has(falling)
          effects: [{ like: flightCheck, failure: [{ block: tumble }] }]
    limitationRemoved:
      kind: mutation
      text: Take this once for each limitation that you have given up. Whatever came free with it is lost.
      most: 5
