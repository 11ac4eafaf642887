type: feat
folder: Feats
entries:
  - name: Acrobatic
    icon: [acrobatic, "#3d5a80"]
    system:
      description: <p>You are at home in the air. Add 2 to Jump and to Acrobatics.</p>
      effects:
        - { like: bonus, stat: [jump, acrobatics], amount: 2 }
  - name: Alertness
    icon: [semi-closed-eye, "#3d5a80"]
    system:
      description: <p>Little gets past you. Add 2 to Notice.</p>
      effects: [{ like: bonus, stat: notice, amount: 2 }]
  - name: Animal Affinity
    icon: [horse-head, "#3d5a80"]
    system:
      description: <p>Beasts trust you. Add 2 to Handle Animal and to Ride.</p>
      effects:
        - { like: bonus, stat: [handleAnimal, ride], amount: 2 }
  - name: Athletic
    icon: [mountain-climbing, "#3d5a80"]
    system:
      description: <p>You keep yourself fit. Add 2 to Climb and to Swim.</p>
      effects:
        - { like: bonus, stat: [climb, swim], amount: 2 }
  - name: Attentive
    icon: [magnifying-glass, "#3d5a80"]
    system:
      description: <p>You catch the telling detail. Add 2 to Investigate and to Sense Motive.</p>
      effects: [{ like: bonus, stat: [investigate, senseMotive], amount: 2 }]
  - name: Cautious
    icon: [time-bomb, "#3d5a80"]
    system:
      description: <p>You check everything twice. Add 2 to Demolitions and to Disable Device.</p>
      effects: [{ like: bonus, stat: [demolitions, disableDevice], amount: 2 }]
  - name: Deceptive
    icon: [duality-mask, "#3d5a80"]
    system:
      description: <p>You wear a false face well. Add 2 to Bluff and to Disguise.</p>
      effects:
        - { like: bonus, stat: [bluff, disguise], amount: 2 }
  - name: Gearhead
    icon: [gears, "#3d5a80"]
    system:
      description: <p>Machines make sense to you. Add 2 to Computers and to Repair.</p>
      effects:
        - { like: bonus, stat: [computers, repair], amount: 2 }
  - name: Guide
    icon: [compass, "#3d5a80"]
    system:
      description: <p>You always know the way. Add 2 to Navigate and to Survival.</p>
      effects:
        - { like: bonus, stat: [navigate, survival], amount: 2 }
  - name: Meticulous
    icon: [quill-ink, "#3d5a80"]
    system:
      description: <p>You take pains. Add 2 to Forgery and to Search.</p>
      effects:
        - { like: bonus, stat: [forgery, search], amount: 2 }
  - name: Nimble
    icon: [juggler, "#3d5a80"]
    system:
      description: <p>You have quick fingers and loose joints. Add 2 to Escape Artist and to Sleight of Hand.</p>
      effects: [{ like: bonus, stat: [escapeArtist, sleightOfHand], amount: 2 }]
  - name: Stealthy
    icon: [hidden, "#3d5a80"]
    system:
      description: <p>You pass unseen and unheard. Add 2 to Stealth.</p>
      effects: [{ like: bonus, stat: stealth, amount: 2 }]
  - name: Studious
    icon: [bookshelf, "#3d5a80"]
    system:
      description: <p>You are happiest in a library. Add 2 to Decipher Script and to Research.</p>
      effects: [{ like: bonus, stat: [decipherScript, research], amount: 2 }]
  - name: Trustworthy
    icon: [shaking-hands, "#3d5a80"]
    system:
      description: <p>People open up to you. Add 2 to Diplomacy and to Gather Information.</p>
      effects: [{ like: bonus, stat: [diplomacy, gatherInformation], amount: 2 }]
  - name: Vehicle Expert
    icon: [steering-wheel, "#3d5a80"]
    system:
      description: <p>You have a feel for anything with controls. Add 2 to Drive and to Pilot.</p>
      effects:
        - { like: bonus, stat: [drive, pilot], amount: 2 }
  - name: Confident
    icon: [card-ace-spades, "#3d5a80"]
    system:
      description: <p>You never blink first. Add 2 to Gamble and to Intimidate. Others take 2 off Intimidate against you.</p>
      effects:
        - { like: bonus, stat: [gamble, intimidate], amount: 2 }
        - { like: bonus, stat: cowed, amount: -2 }
  - name: Focused
    icon: [meditation, "#3d5a80"]
    system:
      description: <p>Nothing puts you off. Add 2 to Concentration, and to Acrobatics for keeping your balance.</p>
      effects:
        - { like: bonus, stat: concentration, amount: 2 }
        - { like: bonus, stat: acrobatics, amount: 2, provided: using(balance) }
  - name: Medical Expert
    icon: [medical-pack, "#3d5a80"]
    system:
      description: <p>You know bodies and drugs. Add 2 to Treat Injury, and to Craft when you make medicines.</p>
      effects:
        - { like: bonus, stat: treatInjury, amount: 2 }
        - like: option
          name: Making medicines
          provided: using(craft)
          effects:
            - { modifier: craft, amount: 2 }
  - name: Builder
    icon: [hammer-nails, "#3d5a80"]
    system:
      description: <p>Add 2 to two kinds of Craft, from among chemical, electronic, mechanical and structural work.</p>
      repeatable: true
      choices:
        first: { name: First skill, when: learn, style: skill, picked: craft }
        second: { name: Second skill, when: learn, style: skill, picked: craft }
      effects:
        - { like: bonus, trait: [$first, $second], amount: 2 }
  - name: Creative
    icon: [palette, "#3d5a80"]
    system:
      description: <p>Add 2 to two arts, each a kind of Perform, or the Craft of pictures or of writing.</p>
      repeatable: true
      choices:
        first: { name: First skill, when: learn, style: skill, picked: perform }
        second: { name: Second skill, when: learn, style: skill, picked: perform }
      effects:
        - { like: bonus, trait: [$first, $second], amount: 2 }
  - name: Educated
    icon: [graduate-cap, "#3d5a80"]
    system:
      description: <p>Add 2 to two fields of Knowledge.</p>
      repeatable: true
      choices:
        first: { name: First skill, when: learn, style: skill, picked: knowledge }
        second: { name: Second skill, when: learn, style: skill, picked: knowledge }
      effects:
        - { like: bonus, trait: [$first, $second], amount: 2 }
  - name: Surgery
    icon: [scalpel, "#3d5a80"]
    system:
      description: <p>You are trained to operate, and are spared the 4 that anyone else takes off Treat Injury for it.</p>
      prerequisites: ranksIn(treatInjury) >= 4
      prerequisiteText: 4 ranks in Treat Injury
      effects: [{ like: bonus, stat: treatInjury, amount: 4, provided: using(surgery) }]
  - name: Track
    icon: [footprint, "#3d5a80"]
    system:
      description: <p>You can follow any trail with Survival, a mile to each check, at half speed. Others can follow only a trail of DC 10 or less.</p>
      narration: The GM sets the DC from the ground (5 for snow or mud, 10 for soft, 15 for firm, 20 for rock), the weather and the age of the trail.
      effects:
        - like: option
          name: Tracking at full speed
          provided: using(survival)
          effects:
            - { modifier: survival, amount: -5 }
        - like: option
          name: Tracking at double speed
          provided: using(survival)
          effects:
            - { modifier: survival, amount: -20 }
