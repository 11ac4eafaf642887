import { describe, expect, test } from "@jest/globals";
import { scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { power, refusal, type Sketch } from "../world.ts";
import { atFoe, evolved, lost, modifiers, range } from "./attack-fixtures.ts";

describe("Dart", () => {
  const darted = (ranks: number, payload: string, picks = {}, foe: Sketch = {}) => {
    const world = range("dart", ranks, { picked: { payload } }, { foe }).fight("hero", "foe");
    world.use("hero", "dart", { ...atFoe, picks }, { fortitude: 2 });
    return world;
  };

  test("two range increments are free", () => {
    const at = (x: number) => range("dart", 10, {}, { foe: { at: [x, 9] } }).use("hero", "dart", atFoe);
    expect([47, 48].flatMap((x) => modifiers(at(x), "attack"))).toEqual([10, 8]);
  });

  test.each([
    [1, 2 + 3 * 1],
    [3, 4 + 3 * 2],
    [10, 8 + 3 * 4],
  ])("at %i ranks, continuing damage brings the total to %i", (ranks, damage) => {
    const world = darted(ranks, "knowsContinuing");
    world.rounds(5);
    expect(lost(world, "foe")).toEqual([damage]);
  });

  test("it lowers Defense, DR or an ability", () => {
    expect(darted(6, "knowsDefense").defense("foe")).toBe(6);
    const corroded = darted(3, "knowsDr", {}, { dr: 7 });
    corroded.harm("foe", 10);
    expect(lost(corroded, "foe")).toEqual([8]);
    expect(total(scoreParts(darted(3, "knowsAbility").get("foe"), "str"))).toBe(8);
  });

  test.each([
    [3, 0, ["dazed"]],
    [6, 0, ["stunned"]],
    [6, 6, []],
  ])("an incapacitating dart of %i ranks against DR %i leaves %j and no wound", (ranks, dr, conditions) => {
    const world = darted(ranks, "knowsDrug", {}, { dr });
    expect([world.conditions("foe"), lost(world, "foe")]).toEqual([conditions, [0]]);
  });

  test("a sleeper wakes on a DC 10 check or a wound, and is then Impaired", () => {
    const [stirred, hurt] = [1, 2].map(() => darted(1, "knowsDrug", { loaded: "sedates" }));
    stirred.direct("foe", "Stir at a noise or a shake", undefined, { d20: 9 });
    expect(stirred.conditions("foe")).toEqual(["asleep"]);
    stirred.direct("foe", "Stir at a noise or a shake", undefined, { d20: 10 });
    hurt.harm("foe", 1);
    expect([stirred.conditions("foe"), hurt.conditions("foe")]).toEqual([["impaired"], ["impaired"]]);
  });

  test("three darts in one target call for one harder save, and last half as long again", () => {
    const changes = { ...evolved("rapid", "rapid"), picked: { payload: "knowsDrug" } };
    const world = range("dart", 10, changes);
    const card = world.use("hero", "dart", atFoe);
    expect(card.rollsOf("fortitude").map(({ dc }) => dc)).toEqual([30]);
    world.skip(8 * 6);
    expect(world.conditions("foe")).toEqual(["stunned"]);
    world.skip(6);
    expect(world.conditions("foe")).toEqual([]);
  });

  test("a volley that misses calls for no save", () => {
    const card = range("dart", 10, evolved("rapid")).use("hero", "dart", atFoe, { d20: 1 });
    expect([card.rollsOf("attack").length, card.rollsOf("fortitude").length]).toEqual([2, 0]);
  });

  test("only effects that have been learned can be loaded", () => {
    const fire = (changes: object) =>
      refusal(() =>
        range("dart", 10, changes).use("hero", "dart", { ...atFoe, picks: { loaded: "exposes" } }),
      );
    expect([fire({}), fire(evolved("alternate"))]).toEqual(["unknownValue", undefined]);
  });
});

describe("Missile", () => {
  const armed = (ids: string[] = [], foe: Sketch = {}) =>
    range("missile", 10, evolved(...ids), { hero: { powers: [power("bolt", 10)] }, foe });
  const launch = (flight: string) => ({ picks: { flight } });

  test.each([
    [1, 2, "requisite"],
    [4, 3, "requisite"],
    [3, 3, undefined],
  ])("%i ranks with %i in Dart is refused as %s", (ranks, dart, key) => {
    const world = range("missile", ranks, {}, { hero: { powers: [power("dart", dart)] } });
    expect(refusal(() => world.use("hero", "missile", atFoe))).toBe(key);
  });

  test("each corner is -4 and a 10% chance of a crash", () => {
    const world = armed();
    const turning = { ...atFoe, picks: { corners: 2 } };
    expect(world.use("hero", "missile", turning, { d100: 20 }).rolls).toEqual([]);
    expect(modifiers(world.use("hero", "missile", turning, { d100: 21 }), "attack")).toEqual([2]);
    expect(lost(world, "hero", "foe")).toEqual([32, 9]);
  });

  test("beyond 100 feet it lands on the user's next turn, unless it is shot down", () => {
    const [landing, downed] = [1, 2].map(() => armed([], { at: [30, 9] }).fight("hero", "foe"));
    for (const world of [landing, downed]) {
      world.use("hero", "missile", atFoe);
      world.turn();
      expect([lost(world, "foe"), world.defense(world.constructs[0])]).toEqual([[0], 18]);
    }
    downed.harm(downed.constructs[0], 1);
    for (const world of [landing, downed]) world.turn();
    expect([lost(landing, "foe"), lost(downed, "foe"), landing.constructs]).toEqual([[9], [0], []]);
  });

  test("a breaching warhead costs 1 more, and ignores 4 armor or 5 DR", () => {
    const world = armed(["breaching"], { armor: 6, dr: 7 });
    const fire = (warhead: string) => world.use("hero", "missile", { ...atFoe, picks: { warhead } });
    expect([fire("cracks").roll("attack").dc, fire("bores").roll("attack").dc]).toEqual([12, 16]);
    expect(lost(world, "hero", "foe")).toEqual([34, 5 + 10]);
  });

  test("hung missiles cost 1 each a round, and are released one by one", () => {
    const world = armed(["hanging"]).fight("hero", "foe");
    world.use("hero", "missile", launch("hangs"));
    world.rounds();
    world.use("hero", "missile", launch("hangs"));
    world.rounds();
    expect(lost(world, "hero")).toEqual([17 + 1 + 17 + 2]);
    world.direct("hero", "Release a missile", "foe");
    world.direct("hero", "Release a missile", "other");
    expect([lost(world, "foe", "other"), world.running("hero")]).toEqual([[12, 12], []]);
  });

  test("no more hang than the level used, and a wound loses them", () => {
    const world = armed(["hanging"]);
    for (const level of [1, 1]) world.use("hero", "missile", { ...launch("hangs"), level });
    expect([lost(world, "hero"), world.running("hero")]).toMatchObject([[5], [{ counts: [{ value: 1 }] }]]);
    world.harm("hero", 1);
    expect(world.running("hero")).toEqual([]);
  });

  test.each([
    ["Bursting salvo", 12, [], [24, 24]],
    ["Heavy salvo", 12, [10, 10], [18 + 12, 0]],
    ["Accurate salvo", 12, [14, 14], [24, 0]],
    ["Accurate salvo", 11, [10, 10], [24, 0]],
  ])("%s of two, with a check of %i", (name, check, attacks, damage) => {
    const hero = { skills: { knowledge: 1 }, powers: [power("bolt", 10)] };
    const cast = { hero, foe: { at: [9, 0] }, other: { at: [9, 3] } } as const;
    const world = range("missile", 10, evolved("timed"), cast).fight("hero", "foe");
    world.use("hero", "missile", launch("lofts"));
    expect(refusal(() => world.direct("hero", name, "foe"))).toBe("notNow");
    world.rounds();
    world.use("hero", "missile", launch("lofts"));
    expect(modifiers(world.direct("hero", name, "foe", { d20: check - 1 }), "attack")).toEqual(attacks);
    expect([lost(world, "foe", "other"), world.running("hero")]).toEqual([damage, []]);
  });

  test("a multi-missile is six darts at +6 for 1d4 each", () => {
    const world = armed(["multiple"]);
    const card = world.use("hero", "missile", { targets: ["foe", "other"], ...launch("splits") });
    expect(modifiers(card, "attack")).toEqual([6, 6, 6, 6, 6, 6]);
    expect(lost(world, "foe", "other")).toEqual([6, 6]);
  });
});
