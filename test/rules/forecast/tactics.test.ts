import { expectedHarm } from "../../../module/rules/forecast/expectation.ts";
import { recordFight, stageFor } from "../../../module/rules/forecast/fight.ts";
import { balancedCounts, ladderOf, withTroops } from "../../../module/rules/forecast/lineup.ts";
import { tacticsOf } from "../../../module/rules/forecast/repertoire.ts";
import { difficultyOf, forecastFights } from "../../../module/rules/forecast/report.ts";
import { firstWall } from "../../../module/rules/model/map/walls.ts";
import { feat } from "../builds.ts";
import { homebrew, levels, power, type Sketch, weapon, World } from "../world.ts";
import { cardsOf, intentsOf, scenarioOf } from "./cast.ts";

const club = (damage = "1d6") => [weapon("club", { damage })];
const gun = (damage = "1d6") => [weapon("club", { handling: "fired", increment: "100", damage })];
const damage = (amount: string) => [{ kind: "damage", amount }];
const FIRST = { initiative: 100 };

describe("expected harm", () => {
  const expected = (user: Sketch, target: Sketch = {}) => {
    const world = new World({ user, target });
    const tactic = tacticsOf(world.get("user")).find(({ item }) => item !== "unarmed")!;
    return expectedHarm(world.get("user"), tactic, world.get("target"));
  };

  test("is the chance to hit times the average damage", () => {
    const { chance, harm } = expected({ str: 14, weapons: club() }, { defense: 4 });
    expect(chance).toBe(9 / 20);
    expect(harm).toBeCloseTo((9 / 20) * 5.5);
  });

  test("takes off DR, halves on a save, and has a price", () => {
    const zap = homebrew("zap", { save: "reflex", dc: "16", energy: "3", effects: damage("20") });
    const { harm, price } = expected({ powers: [zap] }, { dr: 4 });
    expect(harm).toBeCloseTo(0.75 * 16 + 0.25 * 6);
    expect(price).toBe(3);
  });
});

test("a brawler goes round a wall to close in", () => {
  const scenario = scenarioOf(
    { brawler: { weapons: club("30"), at: [2, 3] } },
    { post: { speed: 0, at: [8, 3] } },
    { walls: [[5, 0, 5, 9]] },
  );
  const [intents, { map }] = [intentsOf(scenario, "brawler"), stageFor(scenario)];
  const ways = intents.flatMap((intent) => (intent.type === "move" ? [intent.way] : []));
  const centres = ways.flat().map(({ x, y }) => ({ x: x + 50, y: y + 50 }));
  for (const [index, to] of centres.slice(1).entries())
    expect(firstWall(map, centres[index], to, "movement")).toBe(Infinity);
  expect(Math.max(...centres.map(({ y }) => y))).toBeGreaterThan(900);
  expect(intents.some(({ type }) => type === "attack")).toBe(true);
});

test("it charges what is too far for one move", () => {
  const scenario = scenarioOf(
    { brawler: { ...FIRST, weapons: club("30"), at: [2, 3] } },
    { foe: { at: [12, 3] } },
  );
  expect(intentsOf(scenario, "brawler")[0]).toMatchObject({ action: "charge", targets: ["foe"] });
});

test("a shooter takes cover, and one in melee steps back first", () => {
  const exposed = scenarioOf(
    { shooter: { ...FIRST, weapons: gun(), at: [2, 7] } },
    { foe: { speed: 0, weapons: gun(), at: [14, 5] } },
    { walls: [[4, 0, 4, 5.4]] },
  );
  const shot = cardsOf(exposed).find(({ intent }) => intent.actor === "foe")!;
  expect(shot.rows.flatMap(({ lines }) => lines)[0].dcParts).toContainEqual(["stat.cover", 4]);

  const pressed = scenarioOf(
    { shooter: { weapons: gun("4d6"), at: [5, 5] } },
    { foe: { ...FIRST, weapons: club(), at: [6, 5] } },
  );
  expect(intentsOf(pressed, "shooter").slice(0, 2)).toMatchObject([
    { type: "move", feet: 5 },
    { type: "attack" },
  ]);
});

test("a defense is raised against a real threat", () => {
  const scenario = scenarioOf(
    { hero: { ...FIRST, health: 40, powers: [power("force-field", 6)], weapons: gun(), at: [2, 2] } },
    { foe: { attack: 10, weapons: gun("3d6"), at: [9, 2] } },
  );
  expect(intentsOf(scenario, "hero")[0]).toMatchObject({ type: "power", item: "force-field" });
});

test("an area goes where it catches most foes and no friend", () => {
  const burst = homebrew("burst", { shape: "circle", size: "10", range: "100", effects: damage("10") });
  const post = (x: number, y: number): Sketch => ({ speed: 0, health: 30, at: [x, y] });
  const scenario = scenarioOf(
    { mage: { ...FIRST, powers: [burst], at: [2, 8] }, friend: post(10, 2) },
    { a: post(11, 2), b: post(11, 3), c: post(12, 2), d: post(10, 14), e: post(11, 14), f: post(16, 8) },
  );
  const areas = intentsOf(scenario, "mage").filter(({ type }) => type === "power");
  expect(areas[0].targets.toSorted()).toEqual(["d", "e"]);
  expect(areas.flatMap(({ targets }) => targets)).not.toContain("friend");
});

test("a feat's option is taken where it pays, and not where it costs the hit", () => {
  const chosen = (defense: number, dice: string) => {
    const brute = { ...FIRST, str: 13, classes: [levels("strong", 6)], powers: [feat("power-attack")] };
    const foe = { defense, health: 60, speed: 0, at: [3, 2] } satisfies Sketch;
    return intentsOf(
      scenarioOf({ brute: { ...brute, weapons: club(dice), at: [2, 2] } }, { foe }),
      "brute",
    )[0].feats;
  };
  expect(chosen(-12, "1d2")).toEqual({ "Power Attack": 6 });
  expect(chosen(6, "4d10")).toBeUndefined();
});

test("a quarter of Health is kept in hand", () => {
  const zap = homebrew("zap", { energy: "10", effects: damage("20") });
  const scenario = scenarioOf(
    { mage: { health: 40, speed: 0, powers: [zap], at: [2, 2] } },
    { foe: { health: 500, speed: 0, at: [9, 2] } },
  );
  expect(intentsOf(scenario, "mage").filter(({ type }) => type === "power")).toHaveLength(3);
  expect(forecastFights(scenario, 2)).toMatchObject({
    draws: 1,
    combatants: [{ health: 30, dealt: 60 }, { taken: 60 }],
  });
});

test("hero points are spent to live", () => {
  const against = (heroPoints: number) =>
    forecastFights(
      scenarioOf(
        { hero: { health: 1, heroPoints, at: [2, 2] } },
        { ogre: { ...FIRST, attack: 30, weapons: club("300"), at: [3, 2] } },
      ),
      30,
    ).combatants[0];
  expect(against(0).dead).toBeGreaterThan(0.8);
  expect(against(3)).toMatchObject({ down: 1, dead: 0 });
});

test("the last of a beaten gang runs, unless it is a machine", () => {
  const fled = (mind: Sketch["mind"]) => {
    const thug = { powerLevel: 1, health: 1, hitPoints: 1, mind, weapons: club() };
    const { fortunes, tokens } = recordFight(
      stageFor(
        scenarioOf(
          { hero: { ...FIRST, attack: 30, weapons: club("30"), at: [2, 2] } },
          { first: { ...thug, at: [3, 2] }, last: { ...thug, health: 90, at: [8, 2] } },
        ),
      ),
      1,
      0,
    );
    return fortunes.last.fled && tokens.find(({ who }) => who === "last")!.x > 800;
  };
  expect([fled("familiar"), fled("machine")]).toEqual([true, false]);
});

test("attacks of opportunity are taken, and count for whoever made them", () => {
  const scenario = scenarioOf(
    { shooter: { speed: 0, health: 30, weapons: gun("9"), at: [2, 2] } },
    { guard: { ...FIRST, health: 30, attack: 30, weapons: club("5"), at: [3, 2] } },
  );
  const notes = cardsOf(scenario).flatMap(({ rows }) => rows.flatMap(({ lines }) => lines));
  expect(notes).toContainEqual(expect.objectContaining({ key: "takesOpportunity", who: "guard" }));
  const [shooter, guard] = forecastFights(scenario, 3).combatants;
  expect(guard.dealt).toBe(shooter.taken);
});

test("a fight under way goes on from the turn that it has reached", () => {
  const cast = { a: { at: [2, 2] }, b: { at: [3, 2] }, c: { at: [2, 3] } } satisfies Record<string, Sketch>;
  const world = new World(cast).fight("c", "b", "a");
  world.turn();
  const scenario = {
    ...scenarioOf({ a: cast.a }, { b: cast.b, c: cast.c }),
    characters: ["a", "b", "c"].map((who) => world.get(who)),
  };
  const turns = recordFight(stageFor(scenario), 1, 0).events.filter(({ t }) => t === "turn");
  expect(turns.slice(0, 3).map(({ who, round }) => who + round)).toEqual(["b1", "a1", "c2"]);
});

test("it says which powers it left unused, and why", () => {
  const powers = [
    homebrew("hunch", { reach: "self", effects: [{ kind: "tell", text: "Something is wrong." }] }),
    homebrew("spark", { effects: damage("1") }),
    homebrew("zap", { effects: damage("30") }),
  ];
  const { unused } = forecastFights(
    scenarioOf({ mage: { powers, at: [2, 2] } }, { foe: { speed: 0, health: 500, at: [9, 2] } }),
    1,
  );
  expect(unused.map(({ power, why }) => [power, why])).toEqual([
    ["hunch", "judgement"],
    ["spark", "outweighed"],
  ]);
});

describe("lineups", () => {
  const scenario = scenarioOf(
    { hero: { at: [2, 2] } },
    { rat: { at: [0, 0] }, boss: { at: [1, 0] } },
    { walls: [[0, 1, 9, 1]] },
  );
  const troop = (index: number, count: number) => ({
    count,
    present: [scenario.characters[index].id],
    recruit: { character: scenario.characters[index], token: scenario.map.tokens[index] },
  });

  test("newcomers take the nearest free spaces on their own side of a wall", () => {
    const { sides, map } = withTroops(scenario, [troop(1, 3), troop(2, 0)]);
    expect(sides[1]).toHaveLength(3);
    expect(map.tokens.slice(3).map(({ name, x, y }) => [name, x, y])).toEqual([
      ["rat 2", 200, 0],
      ["rat 3", 300, 0],
    ]);
  });

  test("a force grows around its one leader", () => {
    const ladder = ladderOf([troop(1, 4), troop(2, 1)], 9);
    expect([ladder[0], ladder[4], ladder[8]]).toEqual([
      [1, 0],
      [4, 1],
      [8, 1],
    ]);
  });

  test("the search finds the number that gives each difficulty", async () => {
    const measure = async ([rats]: readonly number[]) => ({
      wins: 1 - rats / 25,
      difficulty: difficultyOf(1 - rats / 25, 0),
    });
    const found = (wanted) => balancedCounts([troop(1, 6)], 24, wanted, measure);
    expect([await found("easy"), await found("fair"), await found("desperate")]).toEqual([[1], [3], [13]]);
  });
});

test("one whose power is locked out turns to a weapon, however many foes it might have tried the power on", () => {
  const lock = homebrew("lock", {
    reactive: true,
    effects: [{ kind: "trigger", on: "power", passive: true, effects: [{ kind: "negate", what: "attack" }] }],
  });
  const zap = homebrew("zap", { effects: damage("20") });
  const posts = Object.fromEntries(
    [...Array(9).keys()].map((row) => [`post${row}`, { speed: 0, at: [8, row] }]),
  );
  const scenario = scenarioOf({ hero: { ...FIRST, powers: [zap, lock], weapons: gun(), at: [2, 3] } }, posts);
  const { events } = recordFight(stageFor(scenario), 1, 0);
  const first = events.find((event) => event.t === "card" && event.intent.actor === "hero");
  expect(first.intent).toMatchObject({ type: "attack", item: "club" });
  expect(events.slice(0, events.indexOf(first)).filter(({ t }) => t === "turn")).toHaveLength(1);
});
