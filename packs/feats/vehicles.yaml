type: feat
folder: Feats
system:
  narration: Vehicles are not played by the system, so the GM applies this.
entries:
  - name: Aircraft Operation
    icon: [jet-fighter, "#4f5b6b"]
    system:
      description: <p>You can fly one class of difficult aircraft, and use its weapons, without taking 4 off your rolls.</p>
      prerequisites: ranksIn(pilot) >= 4
      prerequisiteText: 4 ranks in Pilot
      repeatable: true
      choices:
        craft: { name: Class, when: learn, options: { heavyAircraft, helicopters, jetFighters, spacecraft } }
  - name: Surface Vehicle Operation
    icon: [truck, "#4f5b6b"]
    system:
      description: <p>You can handle one class of difficult land or water vehicle, and use its weapons, without taking 4 off your rolls.</p>
      prerequisites: ranksIn(drive) >= 4
      prerequisiteText: 4 ranks in Drive
      repeatable: true
      choices:
        craft: { name: Class, when: learn, options: { heavyWheeled, powerboat, sailboat, ship, tracked } }
  - name: Drive-By Attack
    icon: [city-car, "#4f5b6b"]
    system:
      description: <p>A vehicle's speed takes nothing off the attacks that you make from it. At the wheel, you can attack anywhere along its way.</p>
  - name: Force Stop
    icon: [car-wheel, "#4f5b6b"]
    system:
      description: <p>After a sideswipe, win an opposed Drive check to spin the other vehicle across your path and halt both.</p>
      prerequisites: ranksIn(drive) >= 4 && hasFeat(vehicleExpert)
      prerequisiteText: 4 ranks in Drive; Vehicle Expert
  - name: Vehicle Dodge
    icon: [race-car, "#4f5b6b"]
    system:
      description: <p>While you drive, single out a vehicle or a foe. Your vehicle and all aboard add 1 to Defense against them.</p>
      prerequisites: dexScore >= 13 && (ranksIn(drive) >= 6 || ranksIn(pilot) >= 6) && hasFeat(vehicleExpert)
      prerequisiteText: Dexterity 13; 6 ranks in Drive or Pilot; Vehicle Expert
