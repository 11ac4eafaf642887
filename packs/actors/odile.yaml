name: Odile
type: character
folder: Heroes
icon: [steampunk-goggles, "#1f6b5c"]
items:
  - { from: classes/smart, system: { levels: 5 } }
  - { from: campaign/datalink, system: { ranks: 3 } }
  - { from: gear/thunderhead-carbine }
  - { from: gear/storm-cells, joins: gear/thunderhead-carbine }
  - { from: gear/bulwark-bracer, joins: gear/aether-dynamo }
  - { from: gear/aether-dynamo, system: { location: back } }
  - { from: gear/grasshopper-boots }
  - { from: gear/gas-cylinders, joins: gear/grasshopper-boots }
  - { from: gear/vital-siphon }
  - { from: gear/bottled-thunder }
  - { from: gear/padded-vest, system: { worn: true } }
  - { from: feats/datamind }
  - { from: gear/revolver }
  - { from: gear/pistol-rounds }
  - { from: occupations/military, system: { chosen: [pilot, navigate] } }
  - { from: feats/simple-weapons-proficiency }
  - { from: feats/armor-proficiency-light }
  - { from: feats/personal-firearms-proficiency }
  - { from: feats/point-blank-shot }
  - { from: feats/precise-shot }
  - { from: feats/gearhead }
  - { from: feats/lightning-reflexes }
  - { from: feats/savant, picks: { skill: repair } }
  - { from: feats/exploit-weakness }
  - { from: feats/plan }
system:
  abilities:
    { str: { score: 9 }, dex: { score: 14 }, con: { score: 13 }, int: { score: 16 }, wis: { score: 10 } }
  skills:
    {
      computers: { ranks: 8 },
      craft: { ranks: 8 },
      demolitions: { ranks: 8 },
      disableDevice: { ranks: 8 },
      investigate: { ranks: 6 },
      knowledge: { ranks: 8 },
      navigate: { ranks: 8 },
      notice: { ranks: 3 },
      pilot: { ranks: 8 },
      repair: { ranks: 8 },
      research: { ranks: 5 },
      search: { ranks: 4 },
      spellcraft: { ranks: 8 },
    }
  wealth: { value: 8 }
story: |
  The ship's engineer. She has no gift at all, and has built three to make up for it.

  **Playing Odile**

  - Her powers are in [devices](gear.md#devices), so they cost her no Health while their fuel lasts.
  - Click **Start** on the Aether Dynamo, on the Gear tab. The [engine](gear.md#engines) then pays for the
    bracer's Force Field.
  - The carbine has six [charges](gear.md#charges). Once they are gone, the Vital Siphon lets it run on her
    Health, or on a willing friend's.
  - Bottled Thunder is one free Blast, for a crowd.
  - Datalink lets her [hack](campaign.md#hacking) anyone who has a Datamind, or send a friend who has one a
    manual for any skill.
