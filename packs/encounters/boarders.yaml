name: Boarders!
encounter:
  map: boarders
  macros: [gm-tools, start-a-fight, undo, rules]
  scene:
    name: Boarders!
    columns: 24
    rows: 16
    colour: "#7fb2dc"
    tokens:
      - { actor: kestrel, at: [13, 10] }
      - { actor: mira, at: [9, 12] }
      - { actor: odile, at: [9, 10] }
      - { actor: sable, at: [11, 12] }
      - { actor: tamsin, at: [11, 9] }
      - { actor: jun, at: [14, 11] }
      - { actor: wharf-rat, name: Wharf Rat 1, at: [17, 10] }
      - { actor: wharf-rat, name: Wharf Rat 2, at: [18, 11] }
      - { actor: wharf-rat, name: Wharf Rat 3, at: [17, 12] }
      - { actor: wharf-rat, name: Wharf Rat 4, at: [10, 7] }
      - { actor: raider, at: [16, 7] }
      - { actor: fire-eater, at: [16, 4] }
      - { actor: captain-vane, at: [13, 4] }
      - { actor: crows-eye, at: [7, 3], hidden: true }
    walls:
      # The cabin
      - [6, 11, 6, 10]
      - [6, 10, 3, 10]
      - [3, 10, 3, 13]
      - [3, 13, 6, 13]
      - [6, 13, 6, 12]
      # The cargo, in two stacks
      - [7, 9, 9, 9]
      - [9, 9, 9, 10]
      - [9, 10, 7, 10]
      - [7, 10, 7, 9]
      - [14, 13, 16, 13]
      - [16, 13, 16, 14]
      - [16, 14, 14, 14]
      - [14, 14, 14, 13]
    rails:
      # The heroes' ship, with a gap for each plank
      - [10, 9, 2, 9]
      - [2, 9, 2, 14]
      - [2, 14, 18, 14]
      - [18, 14, 21, 13.25]
      - [21, 13.25, 23.25, 11.5]
      - [23.25, 11.5, 21, 9.75]
      - [21, 9.75, 18, 9]
      - [18, 9, 17, 9]
      - [16, 9, 11, 9]
      # The raiders' ship
      - [10, 6, 6, 6]
      - [6, 6, 6, 2]
      - [6, 2, 17, 2]
      - [17, 2, 19, 2.75]
      - [19, 2.75, 20.75, 4]
      - [20.75, 4, 19, 5.25]
      - [19, 5.25, 17, 6]
      - [16, 6, 11, 6]
    doors:
      - [6, 11, 6, 12]
notes:
  boarders: |
    # Running the fight

    A fight of about five rounds, for the ready heroes. If its map is not open,
    <a class="os-call" role="button" tabindex="0" data-os-encounter="boarders">set up the encounter</a>.

    > Two days out, with a hold full of storm glass, the Petrel sails into a cloud and comes out of it with company.
    > Grapnels bite the rail. Two planks slam down, and a man in a closed helmet calls across: "Your cargo, or the
    > quick way down."

    ## 1. Spot the ambush

    Click @Check[Notice, DC 17] to ask the heroes for a check, and roll for them on the card in the chat. Anyone who
    makes it sees the Crow's Eye, a sharpshooter at the stern of the raiders' ship. Right-click that token to reveal it.

    ## 2. Fight

    <a class="os-call" role="button" tabindex="0" data-os-fight="scene">Start the fight</a> to roll initiative. Then
    close these notes, which stay in the Journal tab. On each turn:

    1. Drag the token to move it. Each square is 5 feet.
    2. Point at a foe and press **T**.
    3. Double-click the token whose turn it is, click a power or a weapon, and confirm.
    4. Read the card in the chat, and go to the next turn in the tracker.

    Most powers cost their user Health, so a hero who uses the top level every turn is nearly spent by round 5. A lower
    level is enough for a Wharf Rat.

    | Foe | Does |
    | --- | --- |
    | Wharf Rats | Fire their revolvers from within 30 feet, and flank whoever comes close. They withdraw when two of them are down |
    | Raider | Shoots once, and then charges with the club, or trips a hero for the rats |
    | Fire-Eater | Crosses the bow plank, delays until the crew is clear, and uses Spray on two heroes at once |
    | Crow's Eye | If unseen, fires in round 2. Then reveal the token and click **Start the fight** again to add it |
    | Captain Vane | Uses Armor in round 1, and then his rifle. He stays on his own deck, and grapples whoever reaches him |

    Charge, Trip and the other [actions](combat-actions.md) are under a sheet's attacks. When someone walks away from an
    enemy, or shoots or uses a power beside one, the card offers an [attack of opportunity](combat.md#attacks-of-opportunity).

    ## 3. Use the ship

    Select the tokens concerned, and click the check, damage or condition. Targeted tokens come before selected ones
    for the last two, so clear your targets first.

    | When | Then |
    | --- | --- |
    | A hero runs across a plank | @Check[Dexterity, DC 10], or fall @Condition[Prone] on it |
    | Someone heaves a plank off | @Check[Strength, DC 14] as a standard action. Whoever is on it falls |
    | Someone falls from a plank, or is pushed off one | The nets below catch them, for @Damage[2d6, nonlethal]. @Check[Climb, DC 12] gets them back to a gap in the rail |
    | A missed shot hits the cargo | The storm glass bursts. All beside it take @Damage[2d6] and risk @Condition[Dazed, Fortitude DC 13, 1 round] |
    | Round 3 begins | A gust rolls both ships. Everyone risks @Condition[Prone, Reflex DC 10] |

    The rails stop a move or a push, so only the planks have open sides. Shots pass over a rail. The cargo and the cabin give
    [cover](combat.md#defense), or block a shot altogether. The system reads all of that from the map.

    ## 4. End it

    Vane casts off once his Health is gone or four of his crew are down. A hero can end it sooner with
    @Check[Intimidate, DC 22], or with the [Combat Diplomacy](challenges.md#for-one-skill) challenge.

    End the combat in the tracker. Then open the **GM tools** from the hotbar, rest the party for a few minutes, and
    award a hero point for the best stunt.

    A prisoner gives up one name, to @Check[Intimidate, DC 12] or to Read a Mind. The glass was meant for
    [the Storm Regent](packs/actors/storm-regent.yaml), and she does not like to wait.
  table: |
    # Your table

    ## Handing out heroes

    In the Actors tab, right-click a hero, choose **Configure Ownership** and make a player its Owner. Each hero's
    biography says how to play them, and each foe's gives its tactics. [Ready to play](ready-to-play.md) lists them all.

    ## Fewer players

    Delete the tokens of the heroes whom nobody plays, and these foes too.

    | Heroes | Leave out |
    | --- | --- |
    | Five | The Raider |
    | Four | The Raider and the Crow's Eye |
    | Three | Those, and the Fire-Eater |
    | Two | Everyone but Captain Vane and two Wharf Rats |

    For a harder fight, drag an [Ironclad](packs/actors/ironclad.yaml) or a
    [Squall Witch](packs/actors/squall-witch.yaml) onto the raiders' deck.

    ## Playing it again

    Delete the scene, and set the encounter up once more. The foes come back fresh. The heroes stay as you left them, so
    give them a night's rest from the GM tools, or delete them too.
