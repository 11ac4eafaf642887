import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { COUNTERS } from "../../../module/rules/model/characters/character.ts";
import { maximumOf } from "../../../module/rules/model/characters/stats.ts";
import { IMPOSABLE } from "../../../module/rules/mechanics/conditions/inflict.ts";
import { TREE_IDS } from "../../../module/rules/model/conditions/table.ts";
import { orRefusal } from "../../../module/rules/core/refusal.ts";
import { FEATS_OF_EFFORT } from "../../../module/rules/procedures/effort/extra-effort.ts";
import { heroUsesOf } from "../../../module/rules/procedures/effort/hero-point.ts";
import { chance } from "../chance.ts";
import { power, spot, weapon, World, type Sketch } from "../world.ts";

const CAST = ["a", "b", "c"];
const POWERS = ["blast", "bolt", "shock", "armor", "force-field", "ability-boost"];
const EFFORTS = [
  undefined,
  undefined,
  undefined,
  { fatigue: 1 },
  { heroPoints: 1 },
  { fatigue: 2, lastDitch: 3 },
];
const CHECKS = [
  { trait: "will", dc: 12 },
  { trait: "climb", dc: 5, challenges: { calculatedRisk: 1 } },
  { trait: "intimidate", opposed: "will", challenges: { powerfulIntimidation: 1 } },
  { trait: "treatInjury", task: "stabilise" },
];

function newWorld(fights: boolean) {
  const powers = POWERS.map((slug) => power(slug, 4));
  const sketch: Sketch = {
    powers,
    weapons: [weapon("rifle")],
    health: 25,
    heroPoints: 4,
    surges: true,
    will: 6,
  };
  const cast = Object.fromEntries(
    CAST.map((who, index) => [who, { ...sketch, at: [2 + index, 2] as const }]),
  );
  return () => {
    const world = new World(cast, { walls: [[8, 0, 8, 9]] });
    for (const who of CAST) world.dials.set(who, null);
    return fights ? world.fight(...CAST) : world;
  };
}
const WORLDS = [newWorld(false), newWorld(true)];

function act(world: World, seed: number) {
  const { pick, dice } = chance(seed);
  const [actor, other] = [pick(CAST), pick(CAST)];
  const on = { targets: [other] };
  const play = (intent: object) => world.play(intent, dice);
  const surge = world.running(actor).find((mark) => mark.surge);
  const mark = pick(world.get(other).marks)?.id;
  const use = () =>
    play({
      type: "power",
      actor,
      ...on,
      item: pick(POWERS),
      effort: pick(EFFORTS),
      area: spot(pick([3, 4, 5]), 2),
    });
  const pass = () =>
    world.combat ? world.turn(dice, pick([1, 1, 3])) : world.skip(pick([6, 60, 700_000]), dice);
  const actions = [
    ...[use, use, use, pass, pass],
    () => play({ type: "attack", actor, ...on, item: pick(["rifle", "unarmed"]) }),
    () => play({ type: "check", actor, ...on, ...pick(CHECKS), effort: pick(EFFORTS) }),
    () => play({ type: "request", targets: CAST, trait: "climb", dc: 10 }),
    () => play({ type: "initiative", ...on, combatants: [[other]] }),
    () => play({ type: "act", actor, ...on, act: pick(["move", "stand", "pickUp", "rouse"]), item: "rifle" }),
    () =>
      play({ type: "heroPoint", actor, ...on, use: pick(heroUsesOf(world.get(actor))), item: "bolt", mark }),
    () => play({ type: "effort", actor, benefit: pick(FEATS_OF_EFFORT), effort: pick(EFFORTS.slice(3)) }),
    () => play({ type: "adventure", ...on }),
    () =>
      play({ type: "set", ...on, setting: { op: "tier", tree: pick(TREE_IDS), tier: pick([0, 1, 2, 3]) } }),
    () => play({ type: "set", ...on, setting: { op: pick(["end", "pin", "unpin"]), mark } }),
    () =>
      play({
        type: "impose",
        targets: [other, actor],
        what: pick(IMPOSABLE),
        save: "will",
        dc: 22,
        attackRank: 6,
      }),
    () =>
      play({
        type: "impose",
        targets: [other, actor],
        what: "pushed",
        save: "reflex",
        dc: 18,
        attackRank: 9,
      }),
    () => play({ type: "harm", ...on, amount: pick(["2d6", "9d6"]), lethal: pick([true, false]) }),
    () => play({ type: pick(["stress", "vent"]), ...on }),
    () => play({ type: "surgeCall", ...on, points: 1 }),
    () =>
      play({
        type: "rest",
        ...on,
        length: pick(["minute", "hour", "night"]),
        clock: pick([true, false]),
        others: CAST,
      }),
  ];
  const playOut = () => play({ type: "surge", actor, mark: surge?.id, ...surge?.surge });
  const cards = world.log.length;
  orRefusal(surge && pick([true, false]) ? playOut : pick(actions));

  // Rerolls and answers go to the newest card, as only then is the order of the cards that of their changes.
  const card = world.log.at(cards);
  for (let left = 6; card && left > 0; left -= 1) {
    const asked = card.options.filter(({ revises }) => !revises);
    const option = pick([...asked, ...asked, ...card.options, undefined]);
    if (option) orRefusal(() => card.choose(option.name, pick(option.values) ?? {}, dice));
  }
}

const story = fc.tuple(
  fc.nat(1),
  fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 25, size: "max" }),
);

function told([kind, seeds]: [number, number[]], afterEach?: (world: World) => void) {
  const world = WORLDS[kind]();
  for (const seed of seeds) {
    act(world, seed);
    afterEach?.(world);
  }
  return world;
}

test("undoing every card in reverse restores the state, with nothing skipped", () => {
  const seen = new Set<unknown>();
  const restores = ([kind, seeds]: [number, number[]]) => {
    const world = told([kind, seeds]);
    for (const played of world.log.toReversed()) {
      for (const what of [played.card.intent.type, ...Object.values(played.card.choices)]) seen.add(what);
      expect(played.undo().card.rows.flatMap(({ skipped = [] }) => skipped)).toEqual([]);
    }
    // The tracker and the clock are moved by the GM, not by a card.
    const start = WORLDS[kind]();
    start.dials.set("clock", world.time);
    expect(world.state).toEqual(start.state);
  };
  fc.assert(fc.property(story, restores), { seed: 2, numRuns: 150 });
  const intents =
    "power attack check request initiative act heroPoint effort adventure set impose harm stress vent surgeCall surge time rest";
  expect([...seen]).toEqual(
    expect.arrayContaining([...intents.split(" "), "reroll", "spend", "accept", "stabilise", true]),
  );
});

test("the same inputs give the same cards and the same world", () => {
  const outcome = (world: World) => [world.log.map(({ card }) => card), world.state];
  const repeats = (tale: [number, number[]]) => expect(outcome(told(tale))).toEqual(outcome(told(tale)));
  fc.assert(fc.property(story, repeats), { seed: 3, numRuns: 40 });
});

test("counters and pools stay whole and in bounds, even when cards are undone out of order", () => {
  const inBounds = (world: World) => {
    for (const who of CAST) {
      const { counters, build } = world.get(who);
      const gauges = [
        ...COUNTERS.map((id) => [counters[id], maximumOf(build, id)]),
        ...world.running(who).map(({ points = 0, pool }) => [points, pool?.capacity ?? 0]),
      ];
      expect(
        gauges.filter(([value, most]) => !(Number.isInteger(value) && value >= 0 && value <= most)),
      ).toEqual([]);
    }
  };
  const holds = (tale: [number, number[]]) => {
    const world = told(tale, inBounds);
    for (const played of world.log) {
      orRefusal(() => played.undo());
      inBounds(world);
    }
  };
  fc.assert(fc.property(story, holds), { seed: 4, numRuns: 80 });
});
