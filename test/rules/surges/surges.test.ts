import { describe, expect, test } from "@jest/globals";
import { DAY, WEEK } from "../../../module/rules/core/measures.ts";
import type { SurgeIntent } from "../../../module/rules/procedures/surges/play-out.ts";
import { power, refusal, World, type Setup, type Sketch } from "../world.ts";

const powers = [power("bolt", 2), power("force-field", 3), power("armor", 2), power("ability-boost", 1)];

/** Saves on a 10 at DC 20. */
const psychic = (hero: Sketch = {}, setup?: Setup) =>
  new World(
    {
      hero: { surges: true, will: 10, powers, at: [5, 5], ...hero },
      near: { at: [6, 5] },
      far: { at: [9, 5] },
    },
    setup,
  );
const pushed = { targets: ["near"], effort: { heroPoints: 1 } };
const stress = (world: World, surge = 10) => world.play({ type: "stress", targets: ["hero"] }, { surge });
const vent = (world: World) => world.play({ type: "vent", targets: ["hero"] });
const points = (world: World) => world.counters("hero").surgePoints;

function playOut(world: World, terms: Partial<SurgeIntent>, faces = {}) {
  const mark = world.running("hero").find(({ surge }) => surge);
  return world.play({ type: "surge", actor: "hero", mark: mark?.id, ...mark?.surge, ...terms }, faces);
}

describe("triggers", () => {
  const feat = { type: "effort", actor: "hero", benefit: "powerFeat", effort: { fatigue: 1 } } as const;
  test.each<[string, number, (world: World) => unknown]>([
    ["effort on a power, even if paid for", 1, (world) => world.use("hero", "bolt", pushed)],
    ["effort for a power feat", 1, (world) => world.play(feat)],
    [
      "a natural 1 with a power",
      1,
      (world) => world.use("hero", "bolt", { targets: ["near"] }, { attack: 1 }),
    ],
    ["a stun", 1, (world) => world.impose("hero", "stunned")],
    ["paralysis", 1, (world) => world.impose("hero", "paralyzed")],
    ["stress", 1, stress],
    ["effort on a check", 0, (world) => world.check("hero", "str", { effort: { fatigue: 1 } })],
    ["a natural 1 with a fist", 0, (world) => world.attack("hero", "near", {}, { attack: 1 })],
    ["a plain use of a power", 0, (world) => world.use("hero", "bolt", { targets: ["near"] }, { reflex: 1 })],
    ["being knocked out", 0, (world) => world.impose("hero", "unconscious")],
  ])("%s earns %i surge points", (_, earned, act) => {
    const world = psychic({ heroPoints: 1 });
    act(world);
    expect(points(world)).toBe(earned);
  });

  test("there are none without the drawback, or with surges off", () => {
    for (const world of [psychic({ surges: false }), psychic({}, { surges: false })]) {
      expect(world.impose("hero", "stunned").rolls).toEqual([]);
      expect(refusal(() => stress(world))).toBe("noDrawback");
    }
  });
});

describe("the Will save", () => {
  const psi = [power("bolt", 2, { descriptor: "psi" })];
  test.each<[string, Sketch, Setup, number]>([
    ["the campaign's power level", {}, { powerLevel: 12 }, 22],
    ["an NPC's own", { powerLevel: 4 }, {}, 14],
    ["6 for PSI", { powers: psi }, {}, 16],
    ["the campaign's for PSI with restrictions off", { powers: psi }, { restrictions: false }, 20],
  ])("its DC is 10 + %s", (_, sketch, setup, dc) => {
    expect(stress(psychic(sketch, setup)).roll("surge").dc).toBe(dc);
  });

  test("each further trigger is +2, on one save", () => {
    const world = psychic({ heroPoints: 1 });
    stress(world);
    expect(world.use("hero", "bolt", pushed, { attack: 1 }).rollsOf("surge")).toMatchObject([{ dc: 24 }]);
  });

  test("there is one a round, and one for a cause that lasts", () => {
    const world = psychic({ will: 20 }).fight("hero", "near");
    stress(world);
    world.use("hero", "bolt", { targets: ["near"] }, { attack: 1 });
    expect(points(world)).toBe(1);
    world.rounds(1);
    world.impose("hero", "stunned", { rounds: 5 });
    world.rounds(2);
    world.impose("hero", "stunned", { rounds: 1 });
    expect(points(world)).toBe(2);
    expect(refusal(() => stress(world))).toBe("stressedAlready");
  });

  test("three surge points are -3, when the penalty is on", () => {
    const modifier = (surgePenalty: boolean) =>
      stress(psychic({ surgePoints: 3 }, { surgePenalty })).roll("surge").modifier;
    expect([modifier(false), modifier(true)]).toEqual([10, 7]);
  });

  test("a hero point rerolls it", () => {
    const world = psychic({ heroPoints: 1, surgePoints: 2 });
    stress(world, 9).reroll("surge", 1);
    expect([points(world), world.conditions("hero")]).toEqual([3, []]);
  });

  test("it can be declined", () => {
    const world = psychic({ surgePoints: 2 });
    stress(world).choose("t0-decline", true);
    expect(world.running("hero").find(({ surge }) => surge)?.surge).toEqual({ dc: 20, points: 2 });
  });
});

describe("a surge", () => {
  test("it stuns, takes the dodge bonus and 2 more, resets the points and triggers no other", () => {
    const world = psychic({ dex: 16, surgePoints: 4 });
    expect(stress(world, 9).rollsOf("surge")).toHaveLength(1);
    expect([world.has("hero", "stunned"), world.defense("hero"), points(world)]).toEqual([true, 8, 0]);
  });

  test("it costs the next action, and the round after it brings fatigue", () => {
    const world = psychic({ heroPoints: 1 }).fight("hero", "near");
    world.use("hero", "bolt", pushed, { surge: 2 });
    expect(world.has("hero", "fatigued")).toBe(false);
    world.rounds(1);
    expect(world.conditions("hero")).toEqual(["fatigued", "flatfooted", "stunned"]);
    world.turn();
    expect(world.conditions("hero")).toEqual(["fatigued"]);
  });

  test.each([
    ["fatigued", "exhausted"],
    ["exhausted", "unconscious"],
  ] as const)("the %s become %s", (before, after) => {
    const world = psychic();
    world.impose("hero", before, { rounds: 9 });
    vent(world);
    world.skip(6);
    expect(world.has("hero", after)).toBe(true);
  });

  test("hero points shake off its stun and its fatigue, but it still happens", () => {
    const world = psychic({ heroPoints: 2, dex: 14 });
    vent(world);
    world.spend("hero", "shakeOff");
    expect([world.conditions("hero"), world.defense("hero")]).toEqual([[], 12]);
    expect(playOut(world, { effect: "attack" }).hits).toHaveLength(1);
    world.skip(6);
    world.spend("hero", "cancelFatigue");
    expect(world.conditions("hero")).toEqual([]);
  });
});

describe("playing it out", () => {
  function surging(surgePoints = 0) {
    const world = psychic({ surgePoints });
    vent(world);
    return world;
  }

  test("an attack picks a random target at +2 ranks, costs nothing, and is played once", () => {
    const world = surging();
    const { intent } = playOut(world, { effect: "attack" }, { target: 2 }).card;
    expect(intent.targets).toEqual(["far"]);
    expect(world.log.at(-1)?.roll("attack").modifier).toBe(4);
    expect(world.counters("hero").health).toBe(100);
    expect(refusal(() => world.play(intent))).toBe("surgeOver");
  });

  test("each surge point is 2 more ranks, and all must be spent", () => {
    expect(playOut(surging(3), { effect: "attack" }).roll("attack").modifier).toBe(10);
    const spent = { ranks: 1, feats: 0, dice: 1 };
    expect(refusal(() => playOut(surging(3), { effect: "attack", spent }))).toBe("spendAll");
  });

  test.each([
    [1, 4, 14],
    [1, 11, 11],
    [2, 4, 20],
    [2, 11, 11],
  ])("%i points on the dice make a %i count %i, for the GM's roll alone", (dice, face, counts) => {
    const spent = { ranks: 0, feats: 0, dice };
    const card = playOut(surging(dice), { effect: "attack", spent }, { d20: face });
    expect(card.rolls.map(({ total }) => total)).toEqual([counts + 4, face]);
  });

  test.each([
    [0, ["near"]],
    [1, ["near", "far"]],
  ])("a wild feat bursts all around: with %i points on feats it catches %j", (feats, targets) => {
    const card = playOut(surging(feats), { effect: "feat", spent: { ranks: 0, feats, dice: 0 } });
    expect(card.card.intent.targets).toEqual(targets);
    expect(card.hits).toHaveLength(targets.length);
  });

  test("the effect and the power can be left to the dice", () => {
    const { intent } = playOut(surging(), {}, { effect: 3, power: 2 }).card;
    expect(intent).toMatchObject({ effect: "activate", item: "armor" });
  });

  test.each([
    ["hero", "near"],
    ["near", "hero"],
  ])("a sustained power goes on, with a save from the next round at +1 a round: %s first", (...order) => {
    const world = psychic().fight(...order);
    vent(world);
    playOut(world, { effect: "activate", item: "force-field" });
    expect(world.running("hero").find(({ wild }) => wild)?.points).toBe(20);
    const saves = world.rounds(3, { control: 2 }).flatMap((card) => card.rollsOf("control"));
    expect(saves.slice(0, 2)).toMatchObject([
      { dc: 20, modifier: 11 },
      { dc: 20, modifier: 12 },
    ]);
    expect([world.counters("hero").health, world.conditions("hero")]).toEqual([100, []]);
    world.rounds(1);
    expect([points(world), world.conditions("hero")]).toEqual([0, []]);
    world.rounds(1);
    expect([world.running("hero"), world.conditions("hero")]).toEqual([[], ["fatigued"]]);
  });

  test("a surging power cannot be tamed by using it again", () => {
    const world = psychic({ heroPoints: 1 });
    vent(world);
    playOut(world, { effect: "activate", item: "force-field" });
    world.spend("hero", "shakeOff");
    expect(refusal(() => world.use("hero", "force-field"))).toBe("surgingAlready");
  });
});

describe("bleeding off", () => {
  function charged() {
    const world = psychic({ surgePoints: 3 });
    world.use("hero", "bolt", { targets: ["near"] });
    return world;
  }

  test("each full week with no power used takes a point", () => {
    const world = charged();
    const left = [WEEK - 1, 1, 2 * WEEK].map((seconds) => (world.skip(seconds), points(world)));
    expect(left).toEqual([3, 2, 0]);
  });

  test("any use starts the week over", () => {
    const world = charged();
    world.skip(6 * DAY);
    world.use("hero", "bolt", { targets: ["near"] });
    world.skip(6 * DAY);
    expect(points(world)).toBe(3);
  });

  test("the week starts when a lasting power is switched off", () => {
    const world = charged();
    world.use("hero", "armor");
    world.skip(WEEK);
    world.skip(6 * DAY);
    world.play({ type: "set", targets: ["hero"], setting: { op: "end", mark: world.running("hero")[0].id } });
    world.skip(6 * DAY);
    expect(points(world)).toBe(3);
    world.skip(DAY);
    expect(points(world)).toBe(2);
  });

  test("a power that runs out early in a skip does not cost the whole skip", () => {
    const world = charged();
    world.use("hero", "ability-boost");
    world.skip(2 * WEEK + DAY, { d20: 20 });
    expect(points(world)).toBe(1);
  });
});

describe("death surges", () => {
  const slain = (setup?: Setup) => psychic({ toughness: -50, health: 1 }, setup).harm("hero", 2);

  test("a sudden death brings none, unless the setting says so", () => {
    expect(slain().rollsOf("surge")).toHaveLength(0);
    expect(slain({ surgeAtAnyDeath: true }).rollsOf("surge")).toHaveLength(1);
  });

  test.each([
    [["dying"], 1],
    [["dying", "unconscious"], 0],
  ])("a slow death while %j calls for %i saves", (conditions, saves) => {
    const world = psychic();
    for (const condition of conditions) world.impose("hero", condition);
    expect(world.skip(6, { dying: 2 })?.rollsOf("surge")).toHaveLength(saves);
    expect(world.has("hero", "dead")).toBe(true);
  });

  test("the GM may add up to five points", () => {
    const world = psychic();
    world.impose("hero", "dying");
    world.skip(6, { d20: 2 });
    const add = (ranks: number) => playOut(world, { effect: "attack", spent: { ranks, feats: 0, dice: 0 } });
    expect(refusal(() => add(6))).toBe("notWhole");
    expect(add(5).note("surgeSpent")?.total).toBe(14);
  });
});
