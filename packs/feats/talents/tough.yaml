type: feat
folder: Tough Talents
system: { category: talent }
entries:
  - name: Damage Reduction 1
    icon: [leather-vest, "#5b5a2e"]
    system:
      description: <p>You have DR 1 against physical damage.</p>
      tree: Damage Reduction
      prerequisites: featsIn(energyResistance) + featsIn(unbreakable) > 0
      prerequisiteText: An Energy Resistance or Unbreakable talent
      effects:
        - { like: bonus, stat: dr, amount: 1, only: physical }
  - name: Damage Reduction 2
    icon: [chest-armor, "#5b5a2e"]
    system:
      description: <p>You have DR 2 against physical damage.</p>
      tree: Damage Reduction
      prerequisites: hasFeat(damageReduction1) && featsIn(energyResistance) + featsIn(unbreakable) > 0
      prerequisiteText: Damage Reduction 1; An Energy Resistance or Unbreakable talent
      effects:
        - { like: bonus, stat: dr, amount: 2, only: physical }
  - name: Damage Reduction 3
    icon: [abdominal-armor, "#5b5a2e"]
    system:
      description: <p>You have DR 3 against physical damage.</p>
      tree: Damage Reduction
      prerequisites: hasFeat(damageReduction1) && hasFeat(damageReduction2) && featsIn(energyResistance) + featsIn(unbreakable) > 0
      prerequisiteText: Damage Reduction 1; Damage Reduction 2; An Energy Resistance or Unbreakable talent
      effects:
        - { like: bonus, stat: dr, amount: 3, only: physical }
  - name: Acid Resistance
    icon: [acid, "#5b5a2e"]
    system:
      description: <p>Your Constitution bonus comes off all acid damage that you take.</p>
      tree: Energy Resistance
      effects:
        - { like: bonus, stat: resistance, amount: "max(0, con)", only: acid }
  - name: Cold Resistance
    icon: [snowflake-2, "#5b5a2e"]
    system:
      description: <p>Your Constitution bonus comes off all cold damage that you take.</p>
      tree: Energy Resistance
      effects:
        - { like: bonus, stat: resistance, amount: "max(0, con)", only: cold }
  - name: Electricity Resistance
    icon: [lightning-shield, "#5b5a2e"]
    system:
      description: <p>Your Constitution bonus comes off all electricity damage that you take.</p>
      tree: Energy Resistance
      effects:
        - { like: bonus, stat: resistance, amount: "max(0, con)", only: electricity }
  - name: Fire Resistance
    icon: [fire-shield, "#5b5a2e"]
    system:
      description: <p>Your Constitution bonus comes off all fire damage that you take.</p>
      tree: Energy Resistance
      effects:
        - { like: bonus, stat: resistance, amount: "max(0, con)", only: fire }
  - name: Sonic Resistance
    icon: [sonic-boom, "#5b5a2e"]
    system:
      description: <p>Your Constitution bonus comes off all sonic and concussion damage that you take.</p>
      tree: Energy Resistance
      effects:
        - { like: bonus, stat: resistance, amount: "max(0, con)", only: sonic }
  - name: Remain Conscious
    icon: [tired-eye, "#5b5a2e"]
    system:
      description: <p>Running out of hit points leaves you Staggered where it would knock another out. You are Wounded all the same, and a failed Toughness save can still fell you.</p>
      tree: Unbreakable
      effects:
        - { like: bonus, stat: staysConscious, amount: 1 }
  - name: Robust
    icon: [heart-tower, "#5b5a2e"]
    system:
      description: <p>Your maximum Health is higher by your levels in Tough.</p>
      tree: Unbreakable
      effects:
        - { like: bonus, stat: health, amount: classLevel(tough) }
  - name: Second Wind
    icon: [wind-hole, "#5b5a2e"]
    system:
      description: <p>Spend a hero point to heal as much as your Constitution bonus. Hit points come back first, and then Health.</p>
      tree: Unbreakable
      heroPoints: "1"
      effects:
        - { resource: health, amount: "max(0, con - (maxHitPoints - hitPoints))" }
        - { resource: hitPoints, amount: "max(0, con)" }
  - name: Stamina
    icon: [night-sleep, "#5b5a2e"]
    system:
      description: <p>Rest heals you twice as fast.</p>
      tree: Unbreakable
      prerequisites: hasFeat(robust)
      prerequisiteText: Robust
      narration: Two points of ability damage return each night, and you come round from a knockout in half the time.
      effects:
        - { like: bonus, stat: restHealing, amount: 100 }
