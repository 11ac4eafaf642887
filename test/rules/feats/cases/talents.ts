import { speedOf } from "../../../../module/rules/model/characters/movement.ts";
import { maximumOf } from "../../../../module/rules/model/characters/stats.ts";
import { turnLeftOf } from "../../../../module/rules/mechanics/actions/turn-left.ts";
import { feat } from "../../builds.ts";
import { act } from "../../combat/acting.ts";
import { nextRound } from "../../positions/melee.ts";
import { armed, lost } from "../../weapons/arms.ts";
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
  takesTen,
  ticked,
  told,
} from "../class-probes.ts";
import {
  ARMED_FOE,
  ARMS,
  blow,
  type Case,
  type Cases,
  checkBonus,
  defenseAgainst,
  type Probe,
  stage,
  strike,
} from "../harness.ts";

/** Three talents, each of which has those before it. */
const tiers = (slugs: string[], caseOf: (tier: number) => Case): Cases =>
  Object.fromEntries(
    slugs.map((slug, tier) => [
      slug,
      { ...caseOf(tier), with: slugs.slice(0, tier).map((one) => feat(one)) },
    ]),
  );
const ladder = (slug: string, caseOf: (tier: number) => Case) =>
  tiers([slug, `improved-${slug}`, `advanced-${slug}`], caseOf);

/** What a hit of 4 takes from something with DR 6, less what is ignored. */
const dents =
  (item: string, b: Sketch): Probe =>
  (feats) => {
    const world = stage(feats, {}, { dr: 6, ...b });
    accepted(strike(world, item, { overrule: true }, { d8: 8, d6: 4 }), { attack: 1 });
    return lost(world, "b");
  };
const CRATE: Sketch = { construct: true, mind: "mindless", speed: 0, powerLevel: 0 };

const takes =
  (damageType: string, a: Sketch = {}): Probe =>
  (feats) => {
    const world = new World({ a: { feats, ...a } });
    world.harm("a", 10, { damageType });
    return lost(world, "a");
  };

const resists = (type: string): Case => ({
  changes: [[takes(type, { con: 16 }), 10, 7]],
  same: [
    [takes("slashing", { con: 16 }), 10],
    [takes(type, { con: 8 }), 10],
  ],
});

const unready =
  (a: Sketch): Probe =>
  (feats) =>
    defenseAgainst(
      new World({ a: { feats, at: [5, 5], ...a }, b: { ...ARMED_FOE, at: [6, 5] } }).fight("b", "a"),
    );

const flanked =
  (at: [number, number]): Probe =>
  (feats) =>
    stage(feats, {}, ARMED_FOE, { c: { ...ARMED_FOE, at } })
      .rehearse({ type: "attack", actor: "b", targets: ["a"], item: "longsword" })
      .roll("attack").modifier;

const rollsWith =
  (amount: number, reflex: number): Probe =>
  (feats) => {
    const world = new World({ a: { feats, health: 10, heroPoints: 1 } });
    accepted(world.harm("a", amount, {}, { d20: 20 }), { reflex, d20: 20 });
    return [world.counters("a").health, world.counters("a").heroPoints];
  };

/** What a foe loses when an ally's blow deals 4. */
const opening =
  (item: string, at: [number, number]): Probe =>
  (feats) => {
    const world = stage(feats, { heroPoints: 1 }, {}, { ally: { at, ...armed(ARMS) } });
    const faces = { attack: 18, confirm: 1, d8: 4, d6: 2 };
    accepted(world.attack("ally", "b", { item, overrule: true }, faces), faces);
    return [lost(world, "b"), turnLeftOf(world.get("a")).opportunities];
  };

const conditionsOfFoe = (world: World) => world.conditions("b");

/** A check against DC 15, and then the foe's Will save. Four levels and a 14 give +6 to one and DC 16 to the other. */
const ploy = (
  slug: string,
  a: Sketch,
  look: (world: World) => unknown,
  without: unknown,
  withIt: unknown,
): Case => {
  const tried = (check: number, will: number, b: Sketch = {}) =>
    after(slug, look, { a, b, faces: { check, will } });
  return {
    changes: [[tried(9, 15), without, withIt]],
    same: [
      [tried(8, 15), without],
      [tried(9, 16), without],
      [tried(9, 2, { int: 2 }), without],
    ],
  };
};
const CHARMER = as("charismatic", 4, { cha: 14 });

const leads = (slug: string, gains: number[]): Case => {
  const bonuses = (who: string) => (world: World) => [
    fistsOf(world, who, "b").roll("attack").modifier,
    bonusOf(world, who, "swim"),
    bonusOf(world, who, "will"),
  ];
  const led = (who: string, check: number) =>
    after(slug, bonuses(who), { a: CHARMER, terms: { targets: ["ally"] }, faces: { check } });
  return {
    changes: [[led("ally", 8), [0, 0, 0], gains]],
    same: [
      [led("ally", 7), [0, 0, 0]],
      [led("a", 20), [2, 0, 1]],
    ],
  };
};

const aid: Probe = (feats) => {
  const world = stage(feats, {}, {}, { ally: { at: [6, 6] } });
  act(world, "a", "aidAnother", ["ally", "b"], { aid: "attack" }, { d20: 15 });
  return fistsOf(world, "ally", "b").roll("attack").modifier;
};

const planned = (check: number, rounds: number, who = "ally") =>
  after(
    "plan",
    (world) => {
      for (let round = 0; round < rounds; round += 1) nextRound(world);
      return bonusOf(world, who, "swim");
    },
    { a: as("smart", 5), terms: { overrule: true }, faces: { check } },
  );

const SMART = as("smart", 4, { int: 16 });
const exploits = (check: number, target: string) =>
  after("exploit-weakness", (world) => fistsOf(world, "a", target).roll("attack").modifier, {
    a: SMART,
    faces: { check },
  });

const atZero =
  (hitPoints: number): Probe =>
  (feats) => {
    const world = new World({ a: { feats, health: 1, hitPoints } });
    world.harm("a", 3, {}, { d20: 20 });
    return world.conditions("a").filter((id) => id !== "bruised");
  };

const rested =
  (length: "night" | "minute", counter: "hitPoints" | "heroPoints"): Probe =>
  (feats) => {
    const world = new World({ a: { feats, ...as("tough", 3) } }).set("a", { hitPoints: 1 });
    world.rest("a", length);
    return world.counters("a")[counter];
  };

const winded = (hitPoints: number, health: number) =>
  after("second-wind", (world) => [world.counters("a").hitPoints, world.counters("a").health], {
    ...{ a: as("tough", 1, { con: 16 }), terms: {} },
    before: (world) => world.set("a", { hitPoints, health }),
  });

const STRAINING = { feats: ["Extreme Effort"] };

export const cases: Cases = {
  ...ladder("extreme-effort", (tier) => ({
    changes: ["str", "climb"].map((trait) => [
      checkBonus(trait, STRAINING),
      tier ? 2 * tier : NO_OPTION,
      2 * tier + 2,
    ]),
    same: [[checkBonus("str"), 0]],
  })),
  ...ladder("ignore-hardness", (tier) => ({
    changes: [[dents("longsword", CRATE), 2 + 2 * tier, 4 + 2 * tier]],
    same: [
      [dents("longsword", {}), 2],
      [dents("pistol", CRATE), 2],
    ],
  })),
  ...ladder("melee-smash", (tier) => ({
    changes: [[blow("longsword"), [0, tier ? `1d8+${tier}` : "1d8"], [0, `1d8+${tier + 1}`]]],
    same: [[blow("pistol", 3), [0, "2d6"]]],
  })),

  evasion: {
    changes: [[blasted(15), 10, 0]],
    same: [
      [blasted(14), 20],
      [blasted(15, {}, "fortitude"), 10],
      [blasted(20, IN_PLATE), 10],
    ],
  },
  "uncanny-dodge-1": { changes: [[unready({ dex: 16 }), 10, 13]], same: [[unready({ dex: 8 }), 9]] },
  "uncanny-dodge-2": { changes: [[flanked([4, 5]), 2, 0]], same: [[flanked([6, 6]), 0]] },
  "defensive-roll": {
    changes: [
      [rollsWith(12, 12), [0, 1], [4, 0]],
      [rollsWith(12, 11), [0, 1], [0, 0]],
    ],
    same: [[rollsWith(9, 20), [1, 1]]],
  },
  opportunist: {
    changes: [[opening("longsword", [6, 6]), [4, 1], [8, 0]]],
    same: [[opening("pistol", [9, 5]), [4, 1]]],
  },
  ...ladder("increased-speed", (tier) => ({
    changes: [[(feats) => speedOf(stage(feats).get("a")), 30 + 5 * tier, 35 + 5 * tier]],
    same: [[checkBonus("reflex"), 0]],
  })),

  ...tiers(
    [1, 2, 3].map((count) => `damage-reduction-${count}`),
    (tier) => ({
      changes: [[takes("slashing"), 10 - tier, 9 - tier]],
      same: [[takes("fire"), 10]],
    }),
  ),
  ...Object.fromEntries(
    ["acid", "cold", "electricity", "fire", "sonic"].map((type) => [`${type}-resistance`, resists(type)]),
  ),
  "remain-conscious": {
    changes: [[atZero(2), ["unconscious", "wounded"], ["staggered", "wounded"]]],
    same: [[atZero(3), []]],
  },
  robust: {
    changes: [[(feats) => maximumOf(buildOf({ feats, classes: as("tough", 3).classes }), "health"), 22, 25]],
    same: [[(feats) => maximumOf(buildOf({ feats, classes: as("fast", 3).classes }), "health"), 18]],
  },
  "second-wind": {
    changes: [
      [winded(15, 50), [15, 50], [16, 52]],
      [winded(5, 0), [5, 0], [8, 0]],
    ],
    same: [[winded(16, 100), [16, 100]]],
  },
  stamina: { changes: [[rested("night", "hitPoints"), 4, 7]], same: [[rested("minute", "hitPoints"), 1]] },

  savant: {
    picked: { skill: "search" },
    changes: [[checkBonus("search", {}, as("smart", 3)), 0, 3]],
    same: [[checkBonus("research", {}, as("smart", 3)), 0]],
  },
  linguist: ticked("Linguist", "int", 3, as("smart", 3)),
  "exploit-weakness": {
    changes: [[exploits(8, "b"), 2, 5]],
    same: [
      [exploits(7, "b"), 2],
      [exploits(8, "ally"), 2],
    ],
  },
  plan: {
    changes: [
      [planned(5, 0), 0, 1],
      [planned(10, 0, "a"), 0, 2],
      [planned(20, 2), 0, 3],
      [planned(20, 3), 0, 2],
      [planned(20, 4), 0, 1],
    ],
    same: [
      [planned(4, 0), 0],
      [planned(20, 5), 0],
      [planned(20, 0, "b"), 0],
    ],
  },
  trick: ploy("trick", as("smart", 4, { int: 14 }), conditionsOfFoe, [], ["dazed"]),

  empathy: ticked("Empathy", "bluff", 3, as("dedicated", 3)),
  "improved-aid-another": { changes: [[aid, 2, 3]], same: [[blow("longsword"), [0, "1d8"]]] },
  intuition: {
    changes: [
      [
        after("intuition", told, { a: as("dedicated", 1), terms: {}, faces: { will: 14 } }),
        [],
        ["A hunch comes."],
      ],
    ],
    same: [[after("intuition", told, { a: as("dedicated", 1), terms: {}, faces: { will: 13 } }), []]],
  },
  "healing-knack": { changes: [[checkBonus("treatInjury"), 0, 2]], same: [[heals("treatWounds"), 3]] },
  ...tiers(["healing-touch-1", "healing-touch-2"], (tier) => ({
    changes: [
      [heals("treatWounds"), 3 + 2 * tier, 5 + 2 * tier],
      [heals("surgery"), 6 + 2 * tier, 8 + 2 * tier],
    ],
    same: [[heals("treatWounds", {}, 10), 0]],
  })),
  "skill-emphasis": {
    picked: { skill: "swim" },
    changes: [[checkBonus("swim"), 0, 3]],
    same: [[checkBonus("climb"), 0]],
  },
  aware: ticked("Avoiding surprise", "notice", 3, as("dedicated", 5)),
  faith: {
    changes: [[rerolled("climb", { wis: 16 }), 12, 15]],
    same: [[checkBonus("climb", {}, { wis: 16 }), 0]],
  },
  "cool-under-pressure": {
    picked: { first: "swim", second: "climb", third: "bluff", fourth: "notice" },
    changes: [
      [takesTen("bluff"), "underPressure", 10],
      [takesTen("notice", { wis: 12 }), "underPressure", 10],
    ],
    same: [
      [takesTen("notice"), "underPressure"],
      [takesTen("jump"), "underPressure"],
    ],
  },

  charm: ticked("Charm", "diplomacy", 3, as("charismatic", 3)),
  favor: {
    changes: [
      [
        after("favor", (world, played) => [played?.rolls[0].modifier, world.counters("a").heroPoints], {
          a: CHARMER,
          terms: {},
        }),
        [undefined, 1],
        [4, 0],
      ],
    ],
    same: [[checkBonus("cha", {}, CHARMER), 2]],
  },
  captivate: ploy("captivate", CHARMER, conditionsOfFoe, [], ["entranced"]),
  "fast-talk": ticked("Fast-Talk", "gamble", 3, as("charismatic", 3)),
  dazzle: ploy(
    "dazzle",
    CHARMER,
    (world) => [
      bonusOf(world, "b", "swim"),
      bonusOf(world, "b", "reflex"),
      fistsOf(world, "b", "ally").rollsOf("attack")[0]?.modifier,
    ],
    [0, 0, 0],
    [-1, -1, -1],
  ),
  taunt: ploy("taunt", CHARMER, conditionsOfFoe, [], ["dazed"]),
  coordinate: leads("coordinate", [1, 1, 0]),
  inspiration: leads("inspiration", [2, 0, 2]),
  "greater-inspiration": leads("greater-inspiration", [3, 0, 3]),
};
