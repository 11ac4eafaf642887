import { total } from "../../../../module/rules/core/parts.ts";
import { attitudeToParty } from "../../../../module/rules/mechanics/minds/sides.ts";
import { skillCap } from "../../../../module/rules/model/advancement/class-skills.ts";
import { initiativeParts, scoreParts } from "../../../../module/rules/model/characters/stats.ts";
import { feat, homebrew } from "../../builds.ts";
import { act } from "../../combat/acting.ts";
import { nextRound } from "../../positions/melee.ts";
import { lost } from "../../weapons/arms.ts";
import { buildOf, type Sketch, World } from "../../world.ts";
import {
  accepted,
  after,
  as,
  blasted,
  bonusOf,
  fistsOf,
  heals,
  IN_PLATE,
  NO_OPTION,
  rerolled,
  type Setting,
  takesTen,
  ticked,
  ticking,
  told,
} from "../class-probes.ts";
import {
  ARMED_FOE,
  attacksOf,
  blow,
  type Case,
  type Cases,
  checkBonus,
  damageOf,
  defenseAgainst,
  type Probe,
  stage,
  strike,
  waitsOn,
} from "../harness.ts";

const [SWORD, PISTOL] = [{ weapon: "Longsword" }, { weapon: "Pistol" }];
const [PLAIN_SWORD, PLAIN_KNIFE] = [
  [blow("longsword"), [0, "1d8"]],
  [blow("knife"), [0, "1d4"]],
] as const;

const rounds = (world: World, count: number) => {
  for (let round = 0; round < count; round += 1) nextRound(world);
  return world;
};

const crits =
  (item: string, attack: number, confirm: number): Probe =>
  (feats) =>
    strike(stage(feats), item, {}, { attack, confirm }).row("b").result;

const flurries =
  (option: string, item: string, a: Sketch = {}): Probe =>
  (feats) =>
    attacksOf(strike(stage(feats, a, { health: 1000 }), item, { full: true, ...ticking(feats, option) }));

/** What a hit takes, with every die of damage at 3, and the hero points left. */
const heroicHit =
  (item: string, a: Sketch, blows = 1): Probe =>
  (feats) => {
    const world = stage(feats, a);
    const faces = { attack: 18, confirm: 1, d3: 3, d4: 3, d6: 3, d8: 3 };
    for (let count = 0; count < blows; count += 1)
      accepted(strike(world, item, { overrule: true }, faces), faces);
    return [lost(world, "b"), world.counters("a").heroPoints];
  };

const charging =
  (weapon: string): Probe =>
  (feats) => {
    const played = act(
      stage(feats, as("martial-artist", 2), { at: [8, 5] }),
      "a",
      "charge",
      "b",
      { weapon },
      { attack: 18, confirm: 1 },
    );
    return [played.roll("attack").modifier, damageOf(played)];
  };

const provokes =
  (item: string): Probe =>
  (feats) =>
    waitsOn(strike(stage(feats, {}, ARMED_FOE), item));

const covered =
  (cover: number): Probe =>
  (feats) =>
    stage(feats, {}, { ...ARMED_FOE, at: [9, 5] })
      .rehearse({ type: "attack", actor: "b", targets: ["a"], item: "pistol", cover })
      .roll("attack").dc;

/** What `a` rolls with against another's skill. */
const opposing =
  (trait: string, opposed: string, a: Sketch = {}): Probe =>
  (feats) =>
    new World({ a: { feats, ...a }, b: {} }).check("b", trait, { opposed, targets: ["a"] }).rolls[1].modifier;

const struck =
  (amount: number, waiting = 0, a: Sketch = {}): Probe =>
  (feats) => {
    const world = stage(feats, a);
    accepted(world.harm("a", amount));
    return lost(rounds(world, waiting), "a");
  };

const enriches = (slug: string, wealth: number): Case => ({
  changes: [[after(slug, (world) => world.counters("a").wealth, { terms: {} }), 0, wealth]],
  same: [[(feats) => stage(feats).counters("a").wealth, 0]],
});

const miracle = (slug: string, check: number, fortitude: number, hitPoints: number): Case => {
  const tried = (faces: object) =>
    after(slug, (world) => [world.conditions("b").includes("dead"), world.counters("b").hitPoints], {
      ...{ a: { skills: { treatInjury: 20 } }, faces: { d6: 4, ...faces } },
      before: (world) => world.harm("b", 200, {}, { d20: 1 }),
    });
  return {
    changes: [[tried({ check, fortitude }), [true, 0], [false, hitPoints]]],
    same: [
      [tried({ check: check - 1, fortitude }), [true, 0]],
      [tried({ check, fortitude: fortitude - 2 }), [true, 0]],
    ],
  };
};

const guarded = (item: string, a: Sketch = {}) =>
  after(
    "harms-way",
    (world) => {
      const faces = { attack: 18, confirm: 1, d8: 4, d6: 2 };
      for (let count = 0; count < 2; count += 1)
        accepted(world.attack("b", "ally", { item, overrule: true }, faces), faces);
      return [lost(world, "a"), lost(world, "ally")];
    },
    { a: { weapons: [], gear: [], ...a }, b: ARMED_FOE, terms: { targets: ["ally"] } },
  );

const afterMiss =
  (defending: boolean): Probe =>
  (feats) => {
    const world = stage(feats, {}, ARMED_FOE);
    if (defending) act(world, "a", "totalDefense");
    world.turn();
    world.attack("b", "a", { item: "longsword" }, { attack: 2 });
    world.turn();
    return strike(world, "longsword").roll("attack").modifier;
  };

const rushed = (look: (world: World) => unknown) =>
  after("adrenaline-rush", look, { a: as("daredevil", 5), terms: {}, faces: { d4: 3 } });
const scoreOf = (who: string, ability: string) => (world: World) =>
  total(scoreParts(world.get(who), ability));

const tuned = (check: number, item: string) =>
  after("extreme-machine", (world) => damageOf(strike(world, item, { overrule: true })), {
    ...{ a: as("techie", 2), faces: { check } },
    terms: { overrule: true, picks: { weapon: "Pistol", tuning: "damage2" } },
  });

/** A DC of 10 + 5 levels + 2 for Charisma. */
const swaying = (
  slug: string,
  of: string,
  look: (world: World) => unknown,
  will: number,
  more: Setting = {},
) => after(slug, look, { a: as(of, 5, { cha: 14 }), faces: { will }, ...more });

const smiledAt =
  (will: number): Probe =>
  (feats) => {
    const world = new World({ a: { feats, ...as("personality", 5, { cha: 14 }) }, b: { powerLevel: 5 } });
    if (feats.length) world.use("a", "winning-smile", { targets: ["b"] }, { will });
    return attitudeTo(world);
  };
const attitudeTo = (world: World) => attitudeToParty(world.asked, world.get("b"), undefined);

const stirred = (emotion: string, look: (world: World) => unknown, will = 16) =>
  swaying("compelling-performance", "personality", look, will, {
    terms: { targets: ["b"], picks: { emotion } },
  });
const foeSwims = (world: World) => bonusOf(world, "b", "swim");

const harmOf =
  (terms: (feats: Parameters<Probe>[0]) => object): Probe =>
  (feats) =>
    strike(stage(feats), "longsword", terms(feats)).hits[0].lethal;

const SCARE = homebrew("scare", {
  name: "Frightful Presence",
  save: "will",
  dc: "15",
  effects: [{ kind: "condition" }],
});
const scared: Probe = (feats) =>
  new World({ a: { feats }, b: { powers: [SCARE] } }).use("b", "scare", { targets: ["a"] }).roll("will")
    .modifier;

export const cases: Cases = {
  "weapon-specialization": {
    picked: SWORD,
    changes: [[blow("longsword"), [0, "1d8"], [0, "1d8+2"]]],
    same: [PLAIN_KNIFE],
  },
  "greater-weapon-specialization": {
    ...{ picked: SWORD, with: [feat("weapon-specialization", SWORD)] },
    changes: [[blow("longsword"), [0, "1d8+2"], [0, "1d8+4"]]],
    same: [PLAIN_KNIFE],
  },
  "tactical-aid": {
    changes: [
      [
        after("tactical-aid", (world) => attacksOf(fistsOf(rounds(world, 1), "ally", "b")), {
          a: as("soldier", 4),
          terms: {},
        }),
        [0],
        [1],
      ],
    ],
    same: [
      [
        after("tactical-aid", (world) => attacksOf(fistsOf(rounds(world, 2), "ally", "b")), {
          a: as("soldier", 4),
          terms: {},
        }),
        [0],
      ],
    ],
  },
  "improved-critical": {
    picked: SWORD,
    changes: [[crits("longsword", 18, 19), "hit", "critical"]],
    same: [
      [crits("longsword", 17, 19), "hit"],
      [crits("knife", 18, 19), "hit"],
    ],
  },
  "improved-reaction": {
    changes: [[(feats) => total(initiativeParts(stage(feats).get("a"))), 0, 2]],
    same: [[checkBonus("reflex"), 0]],
  },
  "critical-strike": {
    picked: SWORD,
    changes: [[crits("longsword", 19, 1), "hit", "critical"]],
    same: [
      [crits("longsword", 18, 1), "hit"],
      [crits("knife", 20, 1), "hit"],
    ],
  },

  "living-weapon": {
    changes: [
      [1, "1d6"],
      [4, "1d8"],
      [8, "1d10"],
    ].map(([level, die]) => [
      blow("unarmed", 1, {}, as("martial-artist", level)),
      [level, "1d3"],
      [level, die],
    ]),
    same: [PLAIN_KNIFE],
  },
  "flying-kick": {
    changes: [[charging("unarmed"), [4, "1d3"], [4, "1d3+2"]]],
    same: [
      [blow("unarmed", 1, {}, as("martial-artist", 2)), [2, "1d3"]],
      [charging("knife"), [4, "1d4"]],
    ],
  },
  "iron-fist": {
    changes: [
      [heroicHit("unarmed", as("martial-artist", 5), 2), [6, 1], [9, 0]],
      [heroicHit("unarmed", as("martial-artist", 10), 2), [6, 1], [12, 0]],
    ],
    same: [[heroicHit("knife", as("martial-artist", 5)), [3, 1]]],
  },
  "flurry-of-blows": {
    changes: [
      [flurries("Flurry of Blows", "unarmed", as("martial-artist", 7)), [7, 2], [5, 5, 0]],
      [flurries("Flurry of Blows", "knife"), [0], "unsuitedOption"],
    ],
    same: [[blow("unarmed"), [0, "1d3"]]],
  },

  "close-combat-shot": {
    changes: [[provokes("pistol"), "b opportunity", "nobody"]],
    same: [[provokes("assault-rifle"), "b opportunity"]],
  },
  "defensive-position": {
    changes: [[covered(2), 14, 16]],
    same: [
      [covered(0), 10],
      [checkBonus("reflex"), 0],
    ],
  },
  "lightning-shot": {
    changes: [[flurries("Lightning Shot", "pistol", as("gunslinger", 5)), [3], [1, 1]]],
    same: [[blow("pistol", 3), [0, "2d6"]]],
  },
  "sharp-shooting": {
    changes: [[blow("pistol", 3, { cover: 2 }), [0, "2d6"], [2, "2d6"]]],
    same: [
      [blow("pistol", 3), [0, "2d6"]],
      [blow("longsword", 1, { cover: 2 }), [0, "1d8"]],
    ],
  },
  "greater-weapon-focus": {
    picked: PISTOL,
    with: [feat("weapon-focus", PISTOL)],
    changes: [[blow("pistol", 3), [1, "2d6"], [2, "2d6"]]],
    same: [PLAIN_SWORD],
  },
  bullseye: {
    picked: PISTOL,
    changes: [[heroicHit("pistol", { heroPoints: 1 }), [6, 1], [15, 0]]],
    same: [
      [heroicHit("knife", { heroPoints: 1 }), [3, 1]],
      [heroicHit("pistol", {}), [6, 0]],
    ],
  },

  sweep: ticked("Sweep", "notice", 4, {}),
  "improvised-implements": {
    changes: [[checkBonus("disableDevice", {}, { needsKits: true }), -4, 0]],
    same: [[checkBonus("repair", {}, { needsKits: true }), -4]],
  },
  "improved-evasion": {
    changes: [
      [blasted(15), 10, 0],
      [blasted(14), 20, 10],
    ],
    same: [[blasted(2, IN_PLATE), 20]],
  },
  "skill-mastery": {
    picked: { first: "climb", second: "jump", third: "stealth" },
    changes: [[takesTen("stealth"), "underPressure", 10]],
    same: [[takesTen("swim"), "underPressure"]],
  },
  "improvised-weapon-damage": {
    changes: [[blow("knife", 1, { feats: ["Improvised weapon"] }), NO_OPTION, [0, "1d6"]]],
    same: [PLAIN_KNIFE],
  },
  "improved-sweep": {
    changes: [
      [
        after("improved-sweep", told, { a: as("infiltrator", 8), terms: {}, faces: { check: 10 } }),
        [],
        ["Weaker than you."],
      ],
    ],
    same: [[after("improved-sweep", told, { terms: {}, faces: { check: 9 } }), []]],
  },
  "without-a-trace": { changes: [[checkBonus("stealth"), 0, 4]], same: [[checkBonus("climb"), 0]] },

  fearless: {
    changes: [
      [opposing("intimidate", "will"), 0, 4],
      [scared, 0, 4],
      [checkBonus("will", { feats: ["Against fear"] }), NO_OPTION, 4],
    ],
    same: [
      [checkBonus("will"), 0],
      [checkBonus("intimidate"), 0],
    ],
  },
  "nip-up": {
    changes: [
      [
        after("nip-up", (world, played) => [world.conditions("a"), played ? waitsOn(played) : "nobody"], {
          b: ARMED_FOE,
          terms: {},
          before: (world) => world.impose("a", "prone"),
        }),
        [["prone"], "nobody"],
        [[], "nobody"],
      ],
    ],
    same: [
      [
        after("nip-up", (world) => world.conditions("a"), {
          terms: {},
          before: (world) => world.impose("a", "impaired"),
        }),
        ["impaired"],
      ],
    ],
  },
  "action-boost": {
    changes: [
      [checkBonus("swim", { feats: ["Action Boost"] }, { heroPoints: 1 }), NO_OPTION, 3],
      [blow("knife", 1, { feats: ["Action Boost"] }, { heroPoints: 1 }), NO_OPTION, [3, "1d4"]],
    ],
    same: [[checkBonus("swim", {}, { heroPoints: 1 }), 0]],
  },
  "adrenaline-rush": {
    changes: [
      [rushed(scoreOf("a", "str")), 10, 14],
      [rushed((world) => rounds(world, 5).conditions("a")), [], ["fatigued"]],
    ],
    same: [
      [rushed(scoreOf("a", "dex")), 10],
      [rushed((world) => rounds(world, 4).conditions("a")), []],
    ],
  },
  "delay-damage": {
    changes: [[struck(20, 6, as("daredevil", 7)), 20, 0]],
    same: [[struck(20, 7, as("daredevil", 7)), 20]],
  },
  "damage-threshold": {
    with: [feat("improved-damage-threshold")],
    changes: [[checkBonus("toughness"), 1, 2]],
    same: [[checkBonus("fortitude"), 0]],
  },

  "harms-way": {
    changes: [[guarded("longsword"), [0, 8], [4, 4]]],
    same: [[guarded("longsword", { at: [9, 9] }), [0, 8]]],
  },
  "combat-sense": {
    changes: [
      [2, 1, 2],
      [8, 6, 8],
    ].map(([level, without, withIt]) => [
      after("combat-sense", (world) => attacksOf(fistsOf(world, "a", "b"))[0], { a: as("bodyguard", level) }),
      without,
      withIt,
    ]),
    same: [[after("combat-sense", (world) => attacksOf(fistsOf(world, "a", "ally"))), [0]]],
  },
  "sudden-action": {
    changes: [
      [
        after("sudden-action", (world) => total(initiativeParts(world.get("a"))), {
          a: as("bodyguard", 4),
          terms: {},
        }),
        0,
        4,
      ],
    ],
    same: [[(feats) => total(initiativeParts(stage(feats, as("bodyguard", 4)).get("a"))), 0]],
  },
  "defensive-strike": { changes: [[afterMiss(true), 0, 4]], same: [[afterMiss(false), 0]] },
  "blanket-protection": {
    changes: [
      [
        after("blanket-protection", (world) => fistsOf(rounds(world, 2), "b", "ally").roll("attack").dc, {
          a: { heroPoints: 1 },
          terms: { targets: ["ally"] },
        }),
        10,
        11,
      ],
    ],
    same: [
      [
        after("blanket-protection", (world) => defenseAgainst(world), {
          a: { heroPoints: 1 },
          b: ARMED_FOE,
          terms: { targets: ["a", "ally"] },
        }),
        10,
      ],
    ],
  },

  "smart-defense": {
    changes: [[(feats) => defenseAgainst(stage(feats, { int: 16 }, ARMED_FOE)), 10, 13]],
    same: [
      [(feats) => defenseAgainst(new World({ a: { feats, int: 16 }, b: ARMED_FOE }).fight("b", "a")), 10],
    ],
  },
  "scientific-improvisation": {
    changes: [
      [
        after("scientific-improvisation", told, {
          a: as("field-scientist", 2),
          terms: { picks: { price: 12 } },
          faces: { check: 17 },
        }),
        [],
        ["It will work for 2 rounds."],
      ],
    ],
    same: [
      [
        after("scientific-improvisation", told, {
          a: as("field-scientist", 2),
          terms: { picks: { price: 12 } },
          faces: { check: 16 },
        }),
        [],
      ],
    ],
  },
  "minor-breakthrough": enriches("minor-breakthrough", 3),
  "major-breakthrough": enriches("major-breakthrough", 3),
  "smart-survival": { changes: [[struck(12, 0, { heroPoints: 1 }), 12, 7]], same: [[struck(12), 12]] },
  "smart-weapon": {
    picked: PISTOL,
    changes: [[blow("pistol", 3, {}, { int: 18, dex: 12 }), [1, "2d6"], [4, "2d6"]]],
    same: [[blow("knife", 1, {}, { int: 18 }), [0, "1d4"]]],
  },

  "jury-rig": {
    changes: [
      [1, 2],
      [7, 4],
    ].map(([level, bonus]) => [
      checkBonus("repair", { feats: ["Jury-Rig"] }, as("techie", level)),
      NO_OPTION,
      bonus,
    ]),
    same: [[checkBonus("repair"), 0]],
  },
  "extreme-machine": {
    changes: [[tuned(20, "pistol"), "2d6", "2d6+2"]],
    same: [
      [tuned(19, "pistol"), "2d6"],
      [tuned(20, "knife"), "1d4"],
    ],
  },
  mastercraft: {
    changes: [
      [1, -3],
      [2, -5],
      [3, -10],
    ].map(([grade, harder]) => [
      checkBonus("craft", { feats: { Mastercraft: grade } }, as("techie", 10)),
      NO_OPTION,
      harder,
    ]),
    same: [[checkBonus("craft"), 0]],
  },

  "medical-specialist": {
    changes: [
      [4, 1],
      [5, 2],
      [8, 3],
    ].map(([level, bonus]) => [checkBonus("treatInjury", {}, as("field-medic", level)), 0, bonus]),
    same: [[heals("treatWounds"), 3]],
  },
  "expert-healer": {
    changes: [[heals("treatWounds", as("field-medic", 4)), 3, 7]],
    same: [[heals("treatWounds", as("field-medic", 4), 10), 0]],
  },
  "medical-mastery": {
    changes: [[takesTen("treatInjury"), "underPressure", 10]],
    same: [[takesTen("climb"), "underPressure"]],
  },
  "minor-medical-miracle": miracle("minor-medical-miracle", 10, 15, 0),
  "medical-miracle": miracle("medical-miracle", 20, 20, 4),

  profile: ticked("On the profiled suspect", "search", 2, {}),
  "nonlethal-force": {
    changes: [[harmOf((feats) => ticking(feats, "Nonlethal Force")), true, false]],
    same: [[harmOf(() => ({})), true]],
  },
  "discern-lie": {
    changes: [
      [
        after("discern-lie", told, { faces: { check: 10, check2: 9 } }),
        [],
        ["You can tell whether that was a lie."],
      ],
    ],
    same: [
      [after("discern-lie", told, { faces: { check: 9, check2: 2 } }), []],
      [after("discern-lie", told, { faces: { check: 12, check2: 13 } }), []],
    ],
  },
  "sixth-sense": {
    changes: [[rerolled("search"), 12, 17]],
    same: [
      [rerolled("climb"), 12],
      [checkBonus("search"), 0],
    ],
  },

  "unlimited-access": ticked("Unlimited Access", "bluff", 3, as("personality", 3)),
  "bonus-class-skill": {
    picked: { skill: "swim" },
    changes: [[(feats) => skillCap(buildOf({ feats, ...as("personality", 3) }), "swim"), 3, 6]],
    same: [[(feats) => skillCap(buildOf({ feats, ...as("personality", 3) }), "climb"), 3]],
  },
  royalty: enriches("royalty", 4),
  "winning-smile": {
    changes: [[smiledAt(16), "indifferent", "friendly"]],
    same: [
      [smiledAt(17), "indifferent"],
      [swaying("winning-smile", "personality", attitudeTo, 2), "hostile"],
    ],
  },
  "compelling-performance": {
    changes: [
      [stirred("despair", foeSwims), 0, -2],
      [stirred("hope", foeSwims), 0, 2],
      [stirred("rage", scoreOf("b", "str")), 10, 12],
    ],
    same: [[stirred("despair", foeSwims, 17), 0]],
  },

  "conceal-motive": {
    changes: [[opposing("senseMotive", "bluff", as("negotiator", 3)), 0, 3]],
    same: [[checkBonus("bluff", {}, as("negotiator", 3)), 0]],
  },
  "talk-down": {
    changes: [[swaying("talk-down", "negotiator", attitudeTo, 16), "hostile", "indifferent"]],
    same: [[swaying("talk-down", "negotiator", attitudeTo, 17), "hostile"]],
  },
  "no-sweat": {
    changes: [[rerolled("climb", {}, [12, 7]), 12, 17]],
    same: [[rerolled("climb", {}, [18, 7]), 18]],
  },
  "sow-distrust": {
    changes: [
      [
        after("sow-distrust", told, { a: as("negotiator", 8), faces: { will: 17 } }),
        [],
        ["Their attitude to the one you named worsens by a step."],
      ],
    ],
    same: [[after("sow-distrust", told, { a: as("negotiator", 8), faces: { will: 18 } }), []]],
  },
};
