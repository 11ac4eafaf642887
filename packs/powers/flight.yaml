name: Flight
like: movementPower
icon: [feathered-wing, "#6a4fa3"]
templates:
  flightCheck: { kind: roll, type: check, name: Flight, bonus: ranks + dex, dc: "15" }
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
    - id: pace
      options:
        - { id: pace1, name: ×1, value: "1" }
        - { id: pace2, name: ×2, value: "2" }
        - { id: pace3, name: ×3, value: "3" }
        - { id: pace4, name: ×4, value: "4" }
        - { id: pace5, name: ×5, value: "5" }
    - { id: cargo, name: Pounds carried besides your gear, style: number }
    - id: load
      options:
        - { id: lightLoad, name: Light, value: "1", requires: 3 * share <= 1 }
        - { id: mediumLoad, name: Medium, value: "2", requires: 3 * share <= 2 }
        - { id: heavyLoad, name: Heavy, value: "3", requires: share < 1 }
        - { id: fullLoad, name: Maximum, value: "4", requires: share <= 1 }
        - { id: overloaded, value: "6" }
    - { id: extras, name: Options, style: many, options: [{ id: labour, name: Spend more to bear the load }] }
    # Its value is the maneuverability class, from 1 for clumsy to 5 for perfect.
    - id: handling
      name: Manner
      options:
        - { id: cruising, name: Ordinary flight, value: agility }
        - { id: overdrive, name: Overboost, value: agility, requires: overboost || thrusters }
        - { id: boosted, name: Speed Boost, value: "min(agility, max(2, agility - 2))", requires: speedBoost }
        - { id: gliding, name: Glide, value: agility, requires: (glide || wings) && !thrusters }
    - { id: ascent, name: Feet to climb, style: number, total: 25 + 5 * level }
    - { id: plunge, name: Feet to dive, style: number, requires: powerDive }
  blocks:
    recover:
      - { like: flightCheck, when: "!has(dazed) && !has(staggered) && !has(stunned)", name: Recover control }
      - { kind: move, when: check < 15, how: fall }
      - { like: knockedDown, when: check < 15 && moved }
    tumble:
      - { kind: grant, name: Falling }
      - { kind: tell, text: Out of control and falling. }
      - { like: eachRound, effects: [{ kind: block, name: recover }, { like: ends }] }
    stunt:
      - { like: flightCheck, bonus: ranks + dex + handling - 5, failure: [{ kind: block, name: tumble }] }
  effects:
    - { kind: grant, what: flight, amount: "airspeed * (laden ? 1 : pace)" }
    - { kind: turn, what: stride }
    - kind: move
      when: ascent && load < 3 && !gliding
      how: lift
      feet: "skimming ? min(ascent, 10 - elevation) : ascent"
    - { kind: grant, when: load >= 3 || gliding, what: ceiling, amount: "0" }
    - { kind: modifier, when: overloaded || fullLoad && !labour, stat: speedFeet, amount: "-5" }
    - { kind: modifier, stat: reflex, amount: ranks - baseReflex, bonusType: stacking }
    - { kind: modifier, stat: maneuverability, amount: handling }
    - { kind: tell, when: stall, text: "Stall speed is {stall} feet a round." }
    # The turn in which it starts is spent getting up to speed.
    - like: eachRound
      when: stall
      provided: inCombat && elevation > 0 && rounds > 1 && feetLastTurn < stall && !has(falling) && !has(immobile)
      effects: [{ kind: tell, text: The flight has stalled. }, { kind: block, name: recover }]
    - kind: trigger
      when: handling < 4 && !hover
      on: moves
      provided: "elevation > 0 && turnAngle > (handling < 3 ? 45 : 90) && !has(falling)"
      effects: [{ kind: tell, text: So sharp a turn is a stunt. }, { kind: block, name: stunt }]
    - { kind: tell, when: heavyLoad || laden, text: The load is too great to climb with. }
    - like: eachRound
      when: overloaded || (heavyLoad || fullLoad) && !labour
      provided: elevation > 0
      effects: [{ kind: move, how: drop, feet: "overloaded ? 20 : fullLoad ? 10 : 5" }]
    - kind: trigger
      on: afflicted
      provided: dazing && elevation > 0 && !has(falling)
      effects: [{ kind: block, name: tumble }]
    - { like: freeAction, name: Stunt, effects: [{ kind: block, name: stunt }] }
    - like: freeAction
      when: handling < 5
      name: Avoid an obstacle
      effects: [{ like: flightCheck, failure: [{ kind: tell, text: The obstacle is hit. }] }]
    - like: freeAction
      name: Land
      provided: "!has(falling)"
      effects:
        - { kind: move, how: drop }
        - { like: ends }
        - like: fortitudeSave
          when: laden
          dc: 14 + 2 * overloaded
          failure:
            - { like: knockedDown }
            - { like: fallDamage, amount: 1d6, dr: ignored, onSave: negates }
    - { kind: grant, when: glide || wings, what: glide }
    - kind: trigger
      when: overdrive
      on: attacking
      effects: [{ kind: tell, text: No attack can be made in Overboost. }, { kind: negate, what: attack }]
    - { kind: grant, when: overdrive, what: course, amount: "15" }
    - kind: trigger
      when: overdrive
      on: checking
      provided: using(str) || using(dex)
      effects: [{ kind: negate, what: attack }]
    - like: eachRound
      when: overdrive || boosted
      provided: "!has(fatigued) && (overdrive || rounds > con)"
      effects:
        - like: flightCheck
          dc: 10 + 2 * overdrive + rounds
          failure: [{ kind: condition, condition: fatigued, rounds: "10 * max(1, 10 - con)" }]
    - like: eachRound
      when: gliding
      provided: elevation > 0
      effects:
        - like: flightCheck
          name: Hold altitude
          dc: "14"
          success: [{ kind: grant, name: Holding altitude, rounds: "1" }]
          failure: [{ kind: move, when: "!feetLastTurn", how: drop, feet: "10" }]
    - kind: trigger
      when: gliding
      on: moves
      provided: elevation > 0 && !has(holdingAltitude)
      effects: [{ kind: move, when: sink, how: drop, feet: sink }]
  evolutions:
    - id: overboost
      text: You can tear along in a straight line at great cost, unable to attack and more likely to tire each round.
    - id: heavyLift
      text: Each purchase doubles what you can carry in the air.
      most: "10"
      effects: [{ kind: modifier, stat: loadRanks, amount: heavyLift }]
    - { id: nimble, name: Improved Maneuverability, text: You handle a class better. }
    - { id: faster, name: Increased Speed, text: Each purchase makes you faster., most: "10" }
    - { id: hover, kind: mutation, text: "You can hang still in the air, however poor your handling." }
    - id: glide
      kind: mutation
      text: You can coast down for no energy, and with skill hold your height.
      requires: "!thrusters"
      requisite: No Thrusters
    - id: speedBoost
      kind: mutation
      text: You can pay double for extra speed and worse handling. Keep it up too long and you may tire.
    - id: powerDive
      kind: mutation
      text: You trade height for speed that fades after a few rounds. Pulling out near the ground takes a check.
      effects:
        - { kind: move, when: plunge, how: drop, feet: plunge }
        - { kind: modifier, when: plunge, stat: speedFeet, amount: gained, bonusType: stacking }
        - { kind: count, when: plunge && moved >= 10, name: diveSpeed, start: gained, most: gained }
        - like: randomRoll
          when: plunge
          name: Rounds at full speed
          dice: 1d4
          success:
            - like: eachRound
              provided: diveSpeed > 0 && rounds > result
              effects:
                - like: flightCheck
                  name: Keep up speed
                  failure:
                    - { kind: modifier, stat: speedFeet, amount: "-min(10, diveSpeed)", bonusType: stacking }
                    - { kind: count, name: diveSpeed, add: "-min(10, diveSpeed)" }
        - like: flightCheck
          when: plunge && elevation - moved <= diving
          name: Pull out
          dc: 13 - handling + floor(airspeed * pace / 5) + floor(moved / 10)
          failure:
            - { like: fallDamage, amount: "(min(20, max(1, floor(diving / 10))))d6" }
            - { kind: move, how: drop }
            - { like: knockedDown }
    - id: wings
      name: Wings or Rotors
      kind: limitation
      text: You need room to spread them, and cannot fly while held. You can glide.
      effects:
        - { kind: grant, what: wings }
        - kind: trigger
          passive: true
          on: power
          provided: using(flight) && has(restricted)
          effects: [{ kind: negate, what: attack }]
        - kind: trigger
          on: moves
          provided: noRoom && elevation > 0 && !has(falling)
          effects: [{ kind: tell, text: There is no room for wings here. }, { kind: block, name: tumble }]
    - id: thrusters
      kind: limitation
      text: You fly in the tightest places and have Overboost at any level, but can never glide.
    - id: stallSpeed
      name: Increased Stall Speed
      kind: limitation
      text: You are faster, but must keep up more speed to stay in control.
    - id: skimming
      kind: limitation
      text: You stay just above the surface, clear of whatever is set off by weight. In return you are faster, nimbler and cheaper to hurry.
      effects:
        - { kind: grant, what: ceiling, amount: "10" }
        - like: eachRound
          provided: elevation > 10
          effects: [{ kind: move, how: drop, feet: elevation - 10 }]
    - id: jumpFlight
      kind: limitation
      text: You travel in straight, clumsy leaps that must end on something solid, and hurrying costs very little.
      effects:
        - { kind: grant, what: course, amount: "0" }
        - kind: trigger
          on: moves
          provided: feetRisen > 2 * feetMoved
          effects: [{ kind: move, how: drop, feet: feetRisen - 2 * feetMoved }]
        - like: eachRound
          provided: elevation > 0 && !has(falling)
          effects: [{ like: flightCheck, failure: [{ kind: block, name: tumble }] }]
    - id: limitationRemoved
      kind: mutation
      text: Take this once for each limitation that you have given up. Whatever came free with it is lost.
      most: "5"
