type: feat
folder: Feats
entries:
  - name: Simple Weapons Proficiency
    icon: [wood-club, "#4a5a48"]
    system:
      description: <p>You know how to fight with clubs, knives and other simple weapons, which spares you 4 off your attacks.</p>
      effects: [{ grant: proficiency, passive: true, name: simple }]
  - name: Archaic Weapons Proficiency
    icon: [broadsword, "#4a5a48"]
    system:
      description: <p>You know how to fight with swords, axes and bows, which spares you 4 off your attacks.</p>
      effects: [{ grant: proficiency, passive: true, name: archaic }]
  - name: Personal Firearms Proficiency
    icon: [pistol-gun, "#4a5a48"]
    system:
      description: <p>You know how to shoot handguns and longarms, which spares you 4 off your attacks.</p>
      effects: [{ grant: proficiency, passive: true, name: personalFirearms }]
  - name: Advanced Firearms Proficiency
    icon: [ak47, "#4a5a48"]
    system:
      description: <p>You can hold a gun steady on autofire, which spares you 4 off the attack.</p>
      prerequisites: hasFeat(personalFirearmsProficiency)
      prerequisiteText: Personal Firearms Proficiency
      effects: [{ grant: proficiency, passive: true, name: advancedFirearms }]
  - name: Exotic Firearms Proficiency
    icon: [minigun, "#4a5a48"]
    system:
      description: <p>You know how to use one heavy weapon, such as a machine gun or a launcher, which spares you 4 off your attacks.</p>
      prerequisites: hasFeat(personalFirearmsProficiency) && hasFeat(advancedFirearmsProficiency)
      prerequisiteText: Personal Firearms Proficiency; Advanced Firearms Proficiency
      repeatable: true
      choices: { weapon: { when: learn, style: weapon } }
      effects: [{ grant: proficiency, passive: true, name: $weapon }]
  - name: Exotic Melee Weapon Proficiency
    icon: [nunchaku, "#4a5a48"]
    system:
      description: <p>You know how to fight with one exotic melee weapon, which spares you 4 off your attacks.</p>
      prerequisites: baseAttack >= 1
      prerequisiteText: base attack +1
      repeatable: true
      choices: { weapon: { when: learn, style: weapon } }
      effects: [{ grant: proficiency, passive: true, name: $weapon }]
  - name: Armor Proficiency (Light)
    icon: [leather-vest, "#4a5a48"]
    system:
      description: <p>You get the whole bonus of light armor, and its penalty stays off your attacks.</p>
      effects: [{ grant: proficiency, passive: true, name: lightArmor }]
  - name: Armor Proficiency (Medium)
    icon: [kevlar-vest, "#4a5a48"]
    system:
      description: <p>You get the whole bonus of medium armor, and its penalty stays off your attacks.</p>
      prerequisites: hasFeat(armorProficiencyLight)
      prerequisiteText: Armor Proficiency (Light)
      effects: [{ grant: proficiency, passive: true, name: mediumArmor }]
  - name: Armor Proficiency (Heavy)
    icon: [breastplate, "#4a5a48"]
    system:
      description: <p>You get the whole bonus of heavy armor, and its penalty stays off your attacks.</p>
      prerequisites: hasFeat(armorProficiencyLight) && hasFeat(armorProficiencyMedium)
      prerequisiteText: Armor Proficiency (Light); Armor Proficiency (Medium)
      effects: [{ grant: proficiency, passive: true, name: heavyArmor }]
