import { total } from "../../../../module/rules/core/parts.ts";
import { PLAIN_CREATURE } from "../../../../module/rules/model/creatures/creature.ts";
import { speedParts } from "../../../../module/rules/model/characters/movement.ts";
import { isGranted, isImmune } from "../../../../module/rules/model/characters/grants.ts";
import { scoreParts } from "../../../../module/rules/model/characters/stats.ts";
import type { Power } from "../../../../module/rules/model/powers/power.ts";
import { feat } from "../../builds.ts";
import { act } from "../../combat/acting.ts";
import { lost } from "../../weapons/arms.ts";
import { type Faces, type Played, type Sketch, weapon, type World } from "../../world.ts";
import { attacksOf, type Cases, checkBonus, type Probe, stage, strike } from "../harness.ts";

const natural = (name: string, more: object) =>
  weapon("knife", {
    id: name,
    name,
    natural: "primary",
    threat: "20",
    increment: "",
    strength: "full",
    ...more,
  });

/** Large, with two claws, a bite and a knife. */
const BEAST: Sketch = {
  size: "large",
  weapons: [
    natural("Claw", { damage: "1d4", times: "2" }),
    natural("Bite", { damage: "1d8", natural: "secondary" }),
    weapon("knife"),
  ],
};
const LIFELESS: Sketch = { creature: { ...PLAIN_CREATURE, type: "undead" } };
const AS_LARGE: Sketch = { size: "large" };
const WINS = { attack: 18, confirm: 1, grapple: 20, grappleResisted: 1, trip: 20, tripResisted: 1 };
const FAILS = { ...WINS, fortitude: 2, reflex: 2, will: 2 };
const SAVES = { ...WINS, fortitude: 20, reflex: 20, will: 20 };
const DAY = 86_400;

type Reader = (world: World, played: Played) => unknown;

const damages: Reader = (_, { lines }) =>
  lines.flatMap((line) => (line.t === "dice" && line.label === "part.damage" ? line.formula : []));
const conditions: Reader = (world) => world.conditions("b");
const harm: Reader = (world) => lost(world, "b");
const con: Reader = (world) => total(scoreParts(world.get("b"), "con"));
const later =
  (seconds: number, read: Reader): Reader =>
  (world, played) => {
    world.combat = undefined;
    world.skip(seconds, FAILS);
    return read(world, played);
  };
const afterRound =
  (read: Reader, faces: Faces = FAILS): Reader =>
  (world, played) => {
    world.rounds(1, faces);
    return read(world, played);
  };

const hit =
  (item: string, read: Reader, b: Sketch = {}, faces: Faces = FAILS, terms = {}): Probe =>
  (feats) => {
    const world = stage(feats, BEAST, b);
    return read(world, strike(world, item, terms, faces));
  };

const action =
  (name: string, read: Reader, b: Sketch = {}, options = {}): Probe =>
  (feats) => {
    const world = stage(feats, BEAST, b);
    return read(world, act(world, "a", name, "b", options, FAILS));
  };
const charge = (read: Reader) => action("charge", read, { at: [10, 5] }, { weapon: "Claw" });

/** A grapple that is under way. `b` has lost 2 to the hold. */
function holding(feats: Power[], b: Sketch = {}) {
  const world = stage(feats, BEAST, { at: [6, 5], ...b });
  act(world, "a", "grapple", "b", {}, FAILS);
  world.rounds(1);
  return world;
}

const held =
  (name: string, read: Reader, b: Sketch = {}): Probe =>
  (feats) => {
    const world = holding(feats, b);
    return read(world, act(world, "a", name, [], {}, FAILS));
  };

/** Uses the quality, if it is had. */
const used =
  (
    read: Reader,
    b: Sketch = {},
    faces: Faces = FAILS,
    set = (feats: Power[]) => stage(feats, BEAST, b),
  ): Probe =>
  (feats) => {
    const world = set(feats);
    const own = feats.at(-1);
    const targets = own?.reach === "self" && own.shape !== "line" ? [] : ["b"];
    return read(world, own && world.use("a", own.id, { targets }, faces));
  };

const takes =
  (damageType: string): Probe =>
  (feats) => {
    const world = stage(feats).set("a", { health: 80 });
    world.harm("a", 9, { damageType }, SAVES);
    return 80 - world.counters("a").health;
  };

const PLAIN_HIT = [hit("knife", damages), ["1d4"]] as const;

export const cases: Cases = {
  multiattack: {
    changes: [
      [hit("Claw", (_, played) => attacksOf(played), {}, FAILS, { full: true }), [-1, -1, -6], [-1, -1, -3]],
    ],
    same: [[hit("knife", (_, played) => attacksOf(played)), [-1]]],
  },
  "improved-grab": {
    picked: { weapon: "Bite" },
    changes: [
      [hit("Bite", conditions), [], ["grappled"]],
      [held("grappleDamage", damages), ["1d3"], ["1d8"]],
    ],
    same: [
      [hit("Claw", conditions), []],
      [hit("Bite", conditions, AS_LARGE), []],
      [hit("Bite", conditions, {}, { ...WINS, grapple: 1, grappleResisted: 20 }), []],
    ],
  },
  constrict: {
    changes: [[held("grappleDamage", damages), ["1d3"], ["1d3", "1d6"]]],
    same: [[held("grappleDamage", damages, { size: "huge" }), ["1d3"]]],
  },
  rake: {
    with: [feat("pounce")],
    changes: [
      [held("pin", damages), [], ["1d6", "1d6"]],
      [charge(damages), ["1d4", "1d4", "1d8"], ["1d4", "1d4", "1d8", "1d6", "1d6"]],
    ],
    same: [[hit("Claw", damages), ["1d4"]]],
  },
  attach: {
    changes: [
      [hit("Bite", conditions, { size: "huge" }), [], ["grappled"]],
      [used(harm, {}, FAILS, holding), 2, 3],
    ],
    same: [[used(harm), 0]],
  },
  "swallow-whole": {
    changes: [[held("pin", damages), [], ["1d8"]]],
    same: [[held("pin", damages, AS_LARGE), []]],
  },
  "blood-drain": {
    picked: { sapped: "con" },
    changes: [[held("pin", con), 10, 8]],
    same: [[held("grappleDamage", con), 10]],
  },
  fling: {
    changes: [
      [
        used((world) => [lost(world, "b"), world.conditions("b").includes("grappled")], {}, SAVES, holding),
        [2, true],
        [11, false],
      ],
    ],
    same: [[used(harm), 0]],
  },
  rend: {
    changes: [
      [hit("Claw", damages, {}, FAILS, { full: true }), ["1d4", "1d4", "1d8"], ["1d4", "1d4", "2d6", "1d8"]],
    ],
    same: [[hit("Claw", damages), ["1d4"]]],
  },
  trip: { changes: [[hit("Bite", conditions), [], ["prone"]]], same: [[hit("knife", conditions), []]] },
  pounce: { changes: [[charge((_, played) => attacksOf(played)), [1], [1, 1, -4]]], same: [PLAIN_HIT] },
  charge: {
    picked: { weapon: "Bite" },
    changes: [[charge(damages), ["1d4"], ["4d6"]]],
    same: [[hit("Bite", damages), ["1d8"]]],
  },
  trample: {
    changes: [
      [used(harm), 0, 4],
      [used(harm, {}, SAVES), 0, 2],
    ],
    same: [[used(harm, AS_LARGE), 0]],
  },
  "swarm-attack": { changes: [[used(harm, {}, SAVES), 0, 3]], same: [[hit("Bite", con), 10]] },
  stampede: { changes: [[used(harm), 0, 6]], same: [[used(harm, { size: "huge" }), 0]] },
  poison: {
    changes: [
      [hit("Bite", con), 10, 7],
      [hit("Bite", later(60, con), {}, SAVES), 10, 7],
    ],
    same: [
      [hit("Bite", con, {}, SAVES), 10],
      [hit("knife", con), 10],
      [hit("Bite", con, { creature: { ...PLAIN_CREATURE, dr: 20 } }), 10],
    ],
  },
  disease: {
    changes: [[hit("Bite", later(DAY + 6, con)), 10, 8]],
    same: [
      [hit("Bite", con), 10],
      [hit("Bite", later(DAY + 6, con), {}, SAVES), 10],
    ],
  },
  "mummy-rot": {
    changes: [[hit("Claw", later(DAY + 6, con)), 10, 7]],
    same: [
      [hit("Claw", later(60, con)), 10],
      [hit("Claw", later(DAY + 6, con), {}, SAVES), 10],
    ],
  },
  paralysis: {
    changes: [[hit("Claw", conditions), [], ["paralyzed"]]],
    same: [[hit("Claw", conditions, {}, SAVES), []]],
  },
  "energy-drain": {
    changes: [
      [
        hit(
          "Claw",
          (world) =>
            ["will", "notice"].map((trait) => world.check("b", trait, { overrule: true }).rolls[0].modifier),
          {},
          FAILS,
          { full: true },
        ),
        [0, 0],
        [-3, -3],
      ],
      [
        hit("Claw", (world) => attacksOf(world.attack("b", "a", { item: "knife" })), {
          weapons: [weapon("knife")],
        }),
        [0],
        [-1],
      ],
    ],
    same: [[hit("Claw", (world) => world.running("b").length, LIFELESS), 0]],
  },
  "acidic-enzymes": {
    changes: [
      [hit("Claw", harm), 2, 5],
      [hit("Claw", afterRound(harm)), 2, 8],
    ],
    same: [PLAIN_HIT],
  },
  "curse-of-lycanthropy": {
    changes: [[hit("Bite", (world) => world.running("b").length), 0, 1]],
    same: [[hit("Bite", (world) => world.running("b").length, {}, SAVES), 0]],
  },
  "breath-weapon": {
    picked: { element: "cold" },
    changes: [
      [used(harm), 0, 18],
      [used(harm, {}, SAVES), 0, 9],
    ],
    same: [
      [
        used(harm, {
          creature: { ...PLAIN_CREATURE, resistances: [{ kind: "immune", against: "cold", amount: 0 }] },
        }),
        0,
      ],
    ],
  },
  webs: {
    changes: [[used(conditions), [], ["immobile", "restrained"]]],
    same: [[used(conditions, { size: "gargantuan" }), []]],
  },
  gaze: {
    changes: [[used(afterRound(conditions)), [], ["paralyzed"]]],
    same: [
      [used(afterRound(conditions, SAVES)), []],
      [used(afterRound(conditions), { at: [15, 5] }), []],
    ],
  },
  stench: {
    changes: [[used(conditions), [], ["impaired"]]],
    same: [
      [used(conditions, LIFELESS), []],
      [used(conditions, {}, SAVES), []],
    ],
  },
  despair: { changes: [[used(conditions), [], ["paralyzed"]]], same: [[used(conditions, {}, SAVES), []]] },
  "fear-aura": { changes: [[used(conditions), [], ["impaired"]]], same: [[used(conditions, LIFELESS), []]] },
  domination: {
    changes: [[used(conditions), [], ["controlled"]]],
    same: [[used(conditions, {}, SAVES), []]],
  },
  "skeleton-immunities": {
    changes: [
      [takes("cold"), 9, 0],
      [takes("ballistic"), 9, 4],
      [takes("slashing"), 9, 4],
    ],
    same: [
      [takes("bludgeoning"), 9],
      [takes("fire"), 9],
    ],
  },
  "resistant-to-blows": { changes: [[takes("bludgeoning"), 9, 4]], same: [[takes("fire"), 9]] },
  "magic-immunity": {
    changes: [
      [takes("fire"), 9, 0],
      [takes("electricity"), 9, -3],
    ],
    same: [[takes("slashing"), 9]],
  },
  "move-or-attack-action-only": {
    changes: [
      [hit("Claw", (_, { notes }) => notes.includes("overspent"), {}, FAILS, { full: true }), false, true],
    ],
    same: [PLAIN_HIT, [charge(damages), ["1d4"]]],
  },
  ferocity: {
    changes: [
      [
        (feats) => {
          const world = stage(feats);
          world.harm("a", 110, {}, { d20: 20 });
          return world.has("a", "unconscious");
        },
        true,
        false,
      ],
    ],
    same: [[takes("fire"), 9]],
  },
  "natural-cunning": {
    changes: [[(feats) => isGranted(stage(feats).get("a"), "alert"), false, true]],
    same: [[checkBonus("will"), 0]],
  },
  "natural-invisibility": {
    changes: [[used((world) => world.has("a", "invisible")), false, true]],
    same: [[checkBonus("will"), 0]],
  },
  "light-sensitivity": {
    changes: [[used((world) => attacksOf(strike(world, "Claw"))), [-1], [-2]]],
    same: [[hit("Claw", (_, played) => attacksOf(played)), [-1]]],
  },
  "keen-sight": {
    changes: [[(feats) => isGranted(stage(feats).get("a"), "sense"), false, true]],
    same: [[checkBonus("notice"), 0]],
  },
  aquatic: {
    changes: [[(feats) => isImmune(stage(feats).get("a"), "suffocation"), false, true]],
    same: [[takes("cold"), 9]],
  },
  "spider-climb": {
    changes: [[(feats) => total(speedParts(stage(feats).get("a"), "climb")), 0, 20]],
    same: [[(feats) => total(speedParts(stage(feats).get("a"), "swim")), 0]],
  },
};
