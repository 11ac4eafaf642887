import { turnLeftOf } from "../../../../module/rules/mechanics/actions/turn-left.ts";
import type { Power } from "../../../../module/rules/model/powers/power.ts";
import { feat } from "../../builds.ts";
import { act } from "../../combat/acting.ts";
import { drag, nextRound } from "../../positions/melee.ts";
import { armed, held, lost, rounds } from "../../weapons/arms.ts";
import { type Played, refusal, type Sketch, weapon, World } from "../../world.ts";
import {
  ARMED_FOE,
  ARMS,
  attacksOf,
  blow,
  type Cases,
  damageOf,
  defenseAgainst,
  type Probe,
  seasoned,
  stage,
  strike,
  waitsOn,
} from "../harness.ts";

const NO_OPTION = "noSuchFeatOption";
const FAR: Sketch = { at: [9, 5] };
const has = (feats: Power[], slug: string) => feats.some(({ id }) => id === slug);

/** Takes the first offer of every question. */
function answered(played: Played, faces: Record<string, number>) {
  while (waitsOn(played) !== "nobody") played.answer(0, faces);
  return played;
}

const FRAIL: Sketch = { health: 1, hitPoints: 1, powerLevel: 5 };
const cleaves =
  (item: string, b: Sketch): Probe =>
  (feats) => {
    const world = stage(feats, {}, b, { c: { ...FRAIL, at: [6, 6] }, d: { ...FRAIL, at: [5, 6] } });
    return attacksOf(answered(strike(world, item), { attack: 18 })).length;
  };

const provokes =
  (action: string, b: Sketch = ARMED_FOE, others: Record<string, Sketch> = {}): Probe =>
  (feats) =>
    waitsOn(act(stage(feats, {}, b, others), "a", action, "b"));

const fullAttack =
  (item: string, offHand?: string, baseAttack = 1): Probe =>
  (feats) =>
    attacksOf(strike(stage(feats, seasoned(baseAttack), { health: 1000 }), item, { full: true, offHand }));

const crits =
  (item: string, face: number): Probe =>
  (feats) =>
    strike(stage(feats), item, {}, { attack: face, confirm: 19 }).row("b").result;

/** A first blow of the fight, on one who has not yet had a turn. */
const suckerPunch =
  (item: string, lethal = false): Probe =>
  (feats) => {
    const world = new World({
      a: { at: [5, 5], ...armed(ARMS), feats, strike: true },
      b: { at: [6, 5] },
    }).fight("a", "b");
    const played = strike(world, item, { lethal });
    return [played.row("b").result, damageOf(played)];
  };

/** What comes of a foe's miss, after `a` has singled `b` out. */
const answersMiss =
  (who: string, item = "longsword"): Probe =>
  (feats) => {
    const world = stage(feats, {}, ARMED_FOE, {
      c: { ...ARMED_FOE, at: item === "pistol" ? [9, 5] : [6, 6] },
    });
    if (has(feats, "dodge")) world.use("a", "dodge", { targets: ["b"] });
    answered(world.attack(who, "a", { item }, { attack: 2 }), {
      attack: 2,
      attack2: 18,
      trip: 20,
      tripResisted: 1,
    });
    return [lost(world, who), world.conditions(who), turnLeftOf(world.get("a")).opportunities];
  };

const defenseAfter =
  (slug: string, who: string, b: Sketch = {}, picks = ["b"]): Probe =>
  (feats) => {
    const world = stage(feats, {}, { ...ARMED_FOE, ...b }, { c: { ...ARMED_FOE, at: [6, 6], ...b } });
    for (const target of has(feats, slug) ? picks : []) world.use("a", slug, { targets: [target] });
    return defenseAgainst(world, who);
  };

const FRIEND = { friend: { at: [10, 5] } as Sketch };

/** The feet that are left after 10 feet of walking and an attack. */
const feetAfter =
  (item: string, b: Sketch): Probe =>
  (feats) => {
    const world = stage(feats, { at: [3, 5] }, b);
    drag(world, "a", [[5, 5]]);
    strike(world, item);
    return turnLeftOf(world.get("a")).feet;
  };

const fires =
  (item: string, option: string, terms: object = {}): Probe =>
  (feats) => {
    const world = stage(feats, {}, FAR);
    const played = strike(world, item, {
      feats: has(feats, option.toLowerCase().replace(" ", "-")) ? [option] : [],
      ...terms,
    });
    const { modifier, dc } = played.roll("attack");
    return [modifier, dc, damageOf(played), held(world, item).spent];
  };

const aimed =
  (between: (world: World) => unknown = () => 0): Probe =>
  (feats) => {
    const world = stage(feats, {}, { ...ARMED_FOE, ...FAR });
    refusal(() => world.use("a", "dead-aim"));
    nextRound(world);
    between(world);
    return [strike(world, "pistol"), strike(world, "pistol")].flatMap(attacksOf);
  };

/** What is left of the turn after reloading. */
const reloads =
  (item: string): Probe =>
  (feats) => {
    const world = stage(feats, armed([item], [rounds(weapon(item).ammunition, 10)], { spent: 1 }), FAR);
    world.play({ type: "gear", actor: "a", op: "reload", item });
    return turnLeftOf(world.get("a")).moves;
  };

const grappleBonus: Probe = (feats) =>
  act(stage(feats, { dex: 16 }), "a", "grapple", "b", {}, { attack: 18 }).roll("grapple").modifier;

const ROW = {
  c: { at: [10, 5] },
  d: { at: [11, 5] },
  e: { at: [12, 5] },
  f: { at: [10, 6] },
} satisfies Record<string, Sketch>;
const sprays =
  (chosen: boolean): Probe =>
  (feats) => {
    const terms = {
      autofire: true,
      targets: chosen ? ["b", "c", "d", "e"] : ["b", "c", "f"],
      feats: { Strafe: chosen },
    };
    return strike(stage(feats, {}, FAR, ROW), "assault-rifle", terms).card.intent.targets;
  };

const missChance =
  (item: string, b: Sketch = {}): Probe =>
  (feats) =>
    strike(stage(feats, {}, b), item, { concealment: 50 }).roll("attack").missChance;

export const cases: Cases = {
  "power-attack": {
    changes: [
      [blow("longsword", 1, { feats: { "power attack": 3 } }, seasoned(3)), NO_OPTION, [0, "1d8+3"]],
      [blow("longsword", 1, { feats: { "Power Attack": 4 } }, seasoned(3)), NO_OPTION, "notWhole"],
      [blow("pistol", 4, { feats: { "Power Attack": 1 } }, seasoned(3)), NO_OPTION, "unsuitedOption"],
    ],
    same: [[blow("longsword", 1, {}, seasoned(3)), [3, "1d8"]]],
  },
  "combat-expertise": {
    changes: [
      [
        (feats) => {
          const world = stage(feats, seasoned(7), ARMED_FOE);
          const before = defenseAgainst(world);
          const [bonus] = attacksOf(strike(world, "longsword", { feats: { "Combat Expertise": 5 } }));
          const during = defenseAgainst(world);
          nextRound(world);
          return [bonus, during - before, defenseAgainst(world) - before];
        },
        NO_OPTION,
        [2, 5, 0],
      ],
      [blow("longsword", 1, { feats: { "Combat Expertise": 6 } }, seasoned(7)), NO_OPTION, "notWhole"],
    ],
    same: [[blow("longsword", 1, {}, seasoned(7)), [7, "1d8"]]],
  },
  cleave: {
    changes: [[cleaves("longsword", FRAIL), 1, 2]],
    same: [
      [cleaves("longsword", {}), 1],
      [cleaves("pistol", FRAIL), 1],
    ],
  },
  "great-cleave": {
    with: [feat("cleave")],
    changes: [[cleaves("longsword", FRAIL), 2, 3]],
    same: [[cleaves("longsword", {}), 1]],
  },
  "improved-bull-rush": {
    changes: [[provokes("bullRush"), "b opportunity", "nobody"]],
    same: [[provokes("bullRush", {}, { c: { ...ARMED_FOE, at: [5, 6] } }), "c opportunity"]],
  },
  sunder: {
    changes: [
      [
        (feats) => waitsOn(strike(stage(feats, {}, ARMED_FOE), "longsword", { aimItem: "knife" })),
        "b opportunity",
        "nobody",
      ],
      [
        (feats) =>
          attacksOf(
            strike(stage(feats, {}, { ...ARMED_FOE, opportunities: "never" }), "longsword", {
              aimItem: "knife",
            }),
          ),
        [0],
        [4],
      ],
      [(feats) => strike(stage(feats, {}, { construct: true }), "longsword").hits[0].amount, 4, 8],
    ],
    same: [
      [(feats) => strike(stage(feats), "longsword").hits[0].amount, 4],
      [blow("longsword"), [0, "1d8"]],
    ],
  },
  "improved-disarm": {
    changes: [
      [provokes("disarm"), "b opportunity", "nobody"],
      [
        (feats) =>
          act(
            stage(feats, {}, { ...ARMED_FOE, opportunities: "never" }),
            "a",
            "disarm",
            "b",
            {},
            { disarm: 1 },
          ).notes.includes("disarmsBack"),
        true,
        false,
      ],
    ],
    same: [[provokes("grapple"), "b opportunity"]],
  },
  "improved-trip": {
    changes: [
      [provokes("trip"), "b opportunity", "nobody"],
      [
        (feats) => damageOf(act(stage(feats), "a", "trip", "b", {}, { attack: 18, trip: 20 })),
        undefined,
        "1d8",
      ],
    ],
    same: [
      [(feats) => damageOf(act(stage(feats), "a", "trip", "b", {}, { attack: 18, trip: 1 })), undefined],
    ],
  },
  "whirlwind-attack": {
    changes: [
      [
        (feats) => {
          const world = stage(
            feats,
            {},
            {},
            { c: { at: [4, 4], powerLevel: 5 }, d: { at: [7, 5], powerLevel: 5 }, e: { at: [5, 6] } },
          );
          refusal(() => world.use("a", "whirlwind-attack", {}, { attack: 18 }));
          return [...["b", "c", "d", "e"].map((who) => lost(world, who)), turnLeftOf(world.get("a")).moves];
        },
        [0, 0, 0, 0, 2],
        [4, 4, 0, 0, 0],
      ],
    ],
    same: [[fullAttack("longsword"), [1]]],
  },
  "combat-reflexes": {
    changes: [
      [(feats) => turnLeftOf(stage(feats, { dex: 16 }).get("a")).opportunities, 1, 4],
      [
        (feats) =>
          turnLeftOf(new World({ b: {}, a: { feats, ...armed(ARMS) } }).fight("b", "a").get("a"))
            .opportunities,
        0,
        1,
      ],
    ],
    same: [[(feats) => turnLeftOf(stage(feats, { dex: 6 }).get("a")).opportunities, 1]],
  },
  "blind-fight": { changes: [[missChance("longsword"), 50, 25]], same: [[missChance("pistol", FAR), 50]] },
  "weapon-focus": {
    picked: { weapon: "Pistol" },
    changes: [[blow("pistol", 4), [0, "2d6"], [1, "2d6"]]],
    same: [
      [blow("assault-rifle", 4), [0, "2d8"]],
      [grappleBonus, 0],
    ],
  },
  "weapon-finesse": {
    picked: { weapon: "Knife" },
    changes: [[blow("knife", 1, {}, { str: 12, dex: 16 }), [1, "1d4+1"], [3, "1d4+1"]]],
    same: [
      [blow("longsword", 1, {}, { dex: 16 }), [0, "1d8"]],
      [blow("knife", 1, {}, { str: 14 }), [2, "1d4+2"]],
    ],
  },
  "two-weapon-fighting": {
    changes: [
      [fullAttack("longsword", "knife"), [-3, -7], [-1, -1]],
      [fullAttack("knife", "longsword"), [-5, -9], [-3, -3]],
    ],
    same: [
      [fullAttack("longsword"), [1]],
      [fullAttack("longsword", "pistol"), "mixedPair"],
    ],
  },
  "improved-two-weapon-fighting": {
    with: [feat("two-weapon-fighting")],
    changes: [
      [fullAttack("longsword", "knife", 6), [4, -1, 4], [4, -1, 4, -1]],
      [fullAttack("longsword", "pistol", 6), "mixedPair", [4, -1, 4, -1]],
    ],
    same: [[fullAttack("longsword", undefined, 6), [6, 1]]],
  },
  "advanced-two-weapon-fighting": {
    with: [feat("two-weapon-fighting"), feat("improved-two-weapon-fighting")],
    changes: [[fullAttack("longsword", "knife", 11), [9, 4, -1, 9, 4], [9, 4, -1, 9, 4, -1]]],
    same: [[fullAttack("longsword", undefined, 11), [11, 6, 1]]],
  },
  brawl: { changes: [[blow("unarmed"), [0, "1d3"], [1, "1d6"]]], same: [[blow("knife"), [0, "1d4"]]] },
  "improved-brawl": {
    with: [feat("brawl")],
    changes: [[blow("unarmed"), [1, "1d6"], [2, "1d8"]]],
    same: [[blow("knife"), [0, "1d4"]]],
  },
  "knockout-punch": {
    changes: [[suckerPunch("unarmed"), ["hit", "1d3"], ["critical", "1d3"]]],
    same: [
      [suckerPunch("knife"), ["hit", "1d4"]],
      [suckerPunch("unarmed", true), ["hit", "1d3"]],
      [crits("unarmed", 18), "hit"],
    ],
  },
  "improved-knockout-punch": {
    with: [feat("knockout-punch")],
    changes: [[suckerPunch("unarmed"), ["critical", "1d3"], ["critical", "2d3"]]],
    same: [[blow("unarmed"), [0, "1d3"]]],
  },
  streetfighting: {
    changes: [
      [
        (feats) => {
          const world = stage(feats);
          return [1, 2].map(() => strike(world, "knife", {}, { d4: 3 }).hits[0].amount);
        },
        [3, 3],
        [6, 3],
      ],
    ],
    same: [[blow("longsword"), [0, "1d8"]]],
  },
  "improved-feint": {
    changes: [
      [
        (feats) => {
          const world = stage(feats);
          return [act(world, "a", "feint", "b").roll("feint").modifier, turnLeftOf(world.get("a")).standard];
        },
        [0, false],
        [2, true],
      ],
    ],
    same: [[(feats) => stage(feats).check("a", "bluff").roll().modifier, 0]],
  },
  "combat-martial-arts": {
    changes: [
      [
        (feats) =>
          strike(stage(feats), "unarmed", { lethal: true }, { d4: 4, d3: 3 }).hits.map(
            ({ amount, lethal }) => [amount, lethal],
          ),
        [[3, false]],
        [[4, true]],
      ],
      [(feats) => waitsOn(strike(stage(feats, {}, ARMED_FOE), "unarmed")), "b opportunity", "nobody"],
    ],
    same: [[blow("longsword"), [0, "1d8"]]],
  },
  "improved-combat-martial-arts": {
    changes: [[crits("unarmed", 19), "hit", "critical"]],
    same: [
      [crits("unarmed", 18), "hit"],
      [crits("knife", 18), "hit"],
    ],
  },
  "advanced-combat-martial-arts": {
    with: [feat("improved-combat-martial-arts")],
    changes: [[crits("unarmed", 18), "hit", "critical"]],
    same: [[crits("unarmed", 17), "hit"]],
  },
  "defensive-martial-arts": {
    with: [feat("dodge")],
    changes: [[defenseAfter("dodge", "b"), 11, 12]],
    same: [[(feats) => defenseAgainst(stage(feats, {}, { ...ARMED_FOE, ...FAR }), "b", "pistol"), 10]],
  },
  "combat-throw": {
    changes: [
      [grappleBonus, 0, 2],
      [(feats) => act(stage(feats), "a", "trip", "b", {}, { attack: 18 }).roll("trip").modifier, 0, 2],
      [
        (feats) =>
          act(stage(feats, { opportunities: "never" }), "b", "trip", "a", {}, { attack: 18 }).roll(
            "tripResisted",
          ).modifier,
        0,
        2,
      ],
    ],
    same: [[(feats) => act(stage(feats), "a", "bullRush", "b").roll("bullRush").modifier, 0]],
  },
  "improved-combat-throw": {
    changes: [[answersMiss("b"), [0, [], 1], [0, ["prone"], 0]]],
    same: [[answersMiss("c", "pistol"), [0, [], 1]]],
  },
  "agile-riposte": {
    with: [feat("dodge")],
    changes: [[answersMiss("b"), [0, [], 1], [4, [], 0]]],
    same: [[answersMiss("c"), [0, [], 1]]],
  },
  "elusive-target": {
    changes: [
      [
        (feats) => defenseAgainst(stage(feats, {}, {}, { c: { ...ARMED_FOE, at: [1, 5] } }), "c", "pistol"),
        10,
        14,
      ],
    ],
    same: [[(feats) => defenseAgainst(stage(feats, {}, { ...ARMED_FOE, ...FAR }), "b", "pistol"), 10]],
  },
  "unbalance-opponent": {
    changes: [[defenseAfter("unbalance-opponent", "b", { str: 16 }), 10, 13]],
    same: [
      [defenseAfter("unbalance-opponent", "c", { str: 16 }), 10],
      [defenseAfter("unbalance-opponent", "b", { str: 6 }), 10],
      [defenseAfter("unbalance-opponent", "b", { str: 16, size: "huge" }), 10],
    ],
  },
  dodge: {
    changes: [[defenseAfter("dodge", "b"), 10, 11]],
    same: [
      [defenseAfter("dodge", "c"), 10],
      [defenseAfter("dodge", "b", {}, ["b", "c"]), 10],
    ],
  },
  mobility: {
    changes: [
      [
        (feats) =>
          drag(stage(feats, {}, { ...ARMED_FOE, opportunities: "always" }), "a", [[2, 5]]).roll("attack").dc,
        10,
        14,
      ],
    ],
    same: [
      [
        (feats) =>
          strike(stage(feats, {}, { ...ARMED_FOE, opportunities: "always" }), "pistol").roll("attack").dc,
        10,
      ],
    ],
  },
  "spring-attack": {
    changes: [
      [feetAfter("longsword", {}), 0, 20],
      [
        (feats) => {
          const world = stage(feats, {}, ARMED_FOE);
          strike(world, "longsword");
          return waitsOn(drag(world, "a", [[2, 5]]));
        },
        "b opportunity",
        "nobody",
      ],
    ],
    same: [[feetAfter("pistol", FAR), 0]],
  },
  "shot-on-the-run": {
    changes: [[feetAfter("pistol", FAR), 0, 20]],
    same: [[feetAfter("longsword", {}), 0]],
  },
  "point-blank-shot": {
    changes: [[blow("assault-rifle", 6), [0, "2d8"], [1, "2d8+1"]]],
    same: [
      [blow("assault-rifle", 7), [0, "2d8"]],
      [blow("longsword"), [0, "1d8"]],
    ],
  },
  "precise-shot": {
    changes: [[(feats) => attacksOf(strike(stage(feats, {}, FAR, FRIEND), "pistol")), [-4], [0]]],
    same: [[blow("pistol", 4), [0, "2d6"]]],
  },
  "double-tap": {
    changes: [[fires("pistol", "Double Tap"), [0, 10, "2d6", 1], [-2, 10, "3d6", 2]]],
    same: [[blow("pistol", 4), [0, "2d6"]]],
  },
  "burst-fire": {
    changes: [
      [fires("assault-rifle", "Burst Fire"), [0, 10, "2d8", 1], [-4, 10, "4d8", 5]],
      [fires("pistol", "Burst Fire"), [0, 10, "2d6", 1], "unsuitedOption"],
      [
        blow("assault-rifle", 4, { feats: ["Burst Fire"] }, armed(["assault-rifle"], [], { spent: 26 })),
        NO_OPTION,
        "tooFewRounds",
      ],
    ],
    same: [[blow("assault-rifle", 4), [0, "2d8"]]],
  },
  "skip-shot": {
    changes: [[fires("pistol", "Skip Shot", { cover: 3 }), [0, 17, "2d6", 1], [-2, 10, "1d6", 1]]],
    same: [[(feats) => strike(stage(feats, {}, FAR), "pistol", { cover: 3 }).roll("attack").dc, 17]],
  },
  strafe: {
    changes: [[sprays(true), NO_OPTION, ["b", "c", "d", "e"]]],
    same: [[sprays(false), ["b", "c", "f"]]],
  },
  "far-shot": {
    changes: [
      [blow("pistol", 8), [-2, "2d6"], [0, "2d6"]],
      [blow("knife", 3, { thrown: true }), [-2, "1d4"], [0, "1d4"]],
    ],
    same: [[blow("pistol", 10), [-2, "2d6"]]],
  },
  "dead-aim": {
    changes: [[aimed(), [0, 0], [2, 0]]],
    same: [
      [aimed((world) => drag(world, "a", [[5, 6]])), [0, 0]],
      [aimed((world) => world.attack("b", "a", { item: "pistol" }, { attack: 2 })), [0, 0]],
    ],
  },
  "quick-reload": {
    changes: [
      [reloads("pistol"), 1, 2],
      [reloads("revolver"), 0, 1],
    ],
    same: [[feetAfter("pistol", FAR), 0]],
  },
};
