import { describe, expect, test } from "@jest/globals";
import { poolsOf } from "../../../module/rules/mechanics/harm/pools.ts";
import { attitudeToParty } from "../../../module/rules/mechanics/minds/sides.ts";
import { attributeOf } from "../../../module/rules/model/ap/attributes.ts";
import { grantsOf } from "../../../module/rules/model/characters/grants.ts";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import type { Attitude } from "../../../module/rules/model/minds/attitude.ts";
import { slugsIn } from "../powers/arena.ts";
import { power, refusal, spot, World, type Played, type Sketch } from "../world.ts";
import { hero, hitFor, taking, thrown } from "./cast.ts";

const duel = (ace: Sketch, foe: Sketch = {}) =>
  new World({ ace: { at: [5, 5], ...ace }, foe: { at: [6, 5], powerLevel: 5, ...foe } });
const atFoe = (picks = {}) => ({ targets: ["foe"], picks });
const features = (world: World, who: string) =>
  grantsOf(world.get(who)).map(({ what, name, amount }) => [name ?? what, amount].join(" ").trim());
const told = (card: Played) =>
  card.lines.flatMap((line) =>
    line.t === "note" && line.key === "told" ? [line.measure ?? line.slots?.text] : [],
  );

test("the pack holds all 15", () => {
  expect(slugsIn("ap-powers")).toHaveLength(15);
});

test("Acuity divides its APs among senses, afresh each time", () => {
  const world = duel(hero({ acuity: 8 }));
  world.use("ace", "acuity", { picks: { xray: 5, danger: 3 } });
  expect(features(world, "ace")).toEqual(["xray 300", "alert"]);
  expect(world.check("ace", "notice").roll().modifier).toBe(5);
  world.use("ace", "acuity", { picks: { sonar: 2, future: 1 } });
  expect(features(world, "ace")).toEqual(["sonar 40"]);
  expect(world.check("ace", "notice").roll().modifier).toBe(6);
  expect(refusal(() => world.use("ace", "acuity", { picks: { xray: 5, sonar: 4 } }))).toBe("overdivided");
  const seer = duel(hero({ acuity: [8, taking("mysticLink", "supernatural")] }));
  const { lines } = seer.use("ace", "acuity", { picks: { future: 8 } });
  expect(lines).toContainEqual(expect.objectContaining({ measure: ["time", 8] }));
});

describe("Air Control", () => {
  test("drives a foe back with a gust", () => {
    const world = duel(hero({ "air-control": 6 }));
    world.use("ace", "air-control", atFoe(), thrown(7));
    expect([world.counters("foe").health, world.square("foe")]).toEqual([85, [9, 5]]);
  });

  test("buffets those in a vortex each turn, unless they hold on, and spares its eye", () => {
    const world = duel(hero({ "air-control": [6, taking("debris")] }), { at: [8, 5] });
    world.use("ace", "air-control", { picks: { use: "vortex" }, area: spot(5, 5) }, thrown(7));
    expect([world.conditions("foe"), world.conditions("ace"), world.counters("foe").health]).toEqual([
      ["hindered", "prone"],
      [],
      85,
    ]);
    world.skip(6, thrown(7));
    expect(world.counters("foe").health).toBe(70);
    world.direct("foe", "Hold on", undefined, { action: [10, 10], "action-2": [2, 1] });
    world.skip(6, thrown(7));
    expect(world.counters("foe").health).toBe(70);
  });
});

test("Aura of Pain lasts its RAPs of time, until BODY and MIND beat them", () => {
  const world = duel(hero({ "aura-of-pain": 10 }), { attributes: { body: 5, mind: 7 } });
  const card = world.use("ace", "aura-of-pain", { area: spot(6, 5) }, thrown(4));
  expect([
    card.actions[0].raps,
    card.hits,
    world.conditions("foe"),
    world.running("foe")[0].ends?.[0],
  ]).toEqual([4, [], ["compelled"], 60]);
  expect(world.skip(6, thrown(8))?.actions[0]).toMatchObject({ av: 5, ev: 7, ov: 4, rv: 4, raps: 0 });
  world.skip(6, thrown(9));
  expect(world.get("foe").marks).toEqual([]);
});

describe("Blunting", () => {
  const blunted = (attack: Sketch, item: string, changes = {}, faces = {}) => {
    const world = duel(hero({ blunting: [4, changes] }, {}, { hitPoints: 50 }), attack).set("ace", {
      health: 0,
    });
    const card = world.use("foe", item, { targets: ["ace"] }, { d20: 15, ...faces });
    return [card.note("blunted")?.points, 50 - world.counters("ace").hitPoints];
  };

  test("4 against 6 RAPs leaves 4 of Bashing and 2 of Killing", () => {
    expect(blunted({ powers: [hitFor(6 * 5)] }, "hit")).toEqual([4 * 5, 2 * 5]);
  });

  test("softens a Bolt, unless it cannot blunt energy", () => {
    const bolt = { powers: [power("bolt", 10)] };
    const [softened, lost] = blunted(bolt, "bolt", {}, { damage: 6 });
    expect(softened).toBe(20);
    expect(blunted(bolt, "bolt", taking("solidOnly"), { damage: 6 })).toEqual([undefined, 20 + Number(lost)]);
  });

  test("does nothing against gas", () => {
    expect(blunted({ powers: [hitFor(30, { damageType: "Gas" })] }, "hit")).toEqual([undefined, 30]);
  });
});

describe("Broadcast Empath", () => {
  const cop = (aps = 8, attitude: Attitude = "unfriendly") =>
    duel(hero({ "broadcast-empath": aps }, { int: 3 }), { attributes: { mind: 3 }, attitude });
  const attitudeOfCop = (world: World) => attitudeToParty(world.asked, world.get("foe"), -1);
  const broadcast = (world: World, picks: object, roll = 5) =>
    world.use("ace", "broadcast-empath", atFoe(picks), thrown(roll));

  test("4 RAPs against MIND 3 take the policeman two steps, from Suspicious to Friendly", () => {
    const world = cop();
    const card = broadcast(world, { use: "adjust" });
    expect([card.actions[0].raps, attitudeOfCop(world), card.hits]).toEqual([4, "friendly", []]);
    expect(told(card)).toEqual([["time", 4]]);
  });

  test.each([
    [6, 7, "friendly"],
    [10, 5, "unfriendly"],
  ])("at %i APs, rolling %i, it can cool the helpful to %s", (aps, roll, attitude) => {
    const world = cop(aps, "helpful");
    broadcast(world, { use: "adjust", way: "colder" }, roll);
    expect(attitudeOfCop(world)).toBe(attitude);
  });

  test("an emotion takes RAPs of MIND, and is broken with INT and WILL against them", () => {
    const weak = cop(6);
    broadcast(weak, {}, 7);
    expect(weak.conditions("foe")).toEqual([]);
    const world = cop();
    broadcast(world, { emotion: "rage" });
    expect(world.marks("foe")).toMatchObject([{ condition: "compelled", detail: "rage" }]);
    expect(world.direct("foe", "Break free", undefined, thrown(15)).actions).toMatchObject([
      { av: 2, ev: 2, ov: 4, rv: 4, raps: 1 },
    ]);
    expect(world.get("foe").marks).toEqual([]);
  });

  test("unnerving helps Intimidate, until the target sees through it and breaks free", () => {
    const world = cop();
    broadcast(world, { use: "unnerve" });
    const menace = () => world.check("ace", "intimidate", { targets: ["foe"], dc: 30 }).roll().modifier;
    expect(menace()).toBe(4);
    const card = world.direct("foe", "Doubt the feeling", undefined, {
      action: [10, 10],
      "action-2": [9, 1],
      action2: [10, 9],
      "open-action-2": [9, 1],
    });
    expect(card.actions).toMatchObject([
      { ov: 3, rv: 8 },
      { ov: 4, rv: 4 },
    ]);
    expect([world.running("foe"), menace()]).toEqual([[], 0]);
  });

  test("its user can let the feeling go, and no other empath can", () => {
    const empath = hero({ "broadcast-empath": 8 });
    const world = new World({ ace: empath, rival: empath, foe: {} });
    broadcast(world, {});
    const left = ["rival", "ace"].map(
      (who) => world.use(who, "broadcast-empath", atFoe({ use: "letGo" })) && world.conditions("foe"),
    );
    expect(left).toEqual([["compelled"], []]);
  });
});

describe("Claws", () => {
  test("use DEX as AV and kill, and a Force Field stops them", () => {
    const world = duel(hero({ claws: 8 }, { dex: 4 }), { powers: [power("force-field", 12)] });
    world.use("foe", "force-field");
    const before = world.counters("foe").health;
    const card = world.use("ace", "claws", atFoe(), thrown(9));
    expect(card.actions).toMatchObject([{ av: 4, ev: 8, raps: 5 }]);
    expect(card.hits).toMatchObject([{ amount: 25, lethal: true, steps: [["=Force Field", -25]] }]);
    expect(world.counters("foe").health).toBe(before);
  });

  test("can be their own AV, and be sheathed", () => {
    const card = duel(hero({ claws: [8, taking("ownAv", "sheathed")] })).use(
      "ace",
      "claws",
      atFoe({ edge: "bashing" }),
      thrown(9),
    );
    expect([card.actions[0].av, card.hits[0].lethal]).toEqual([8, false]);
  });
});

describe("Claws Being", () => {
  const bristling = (...ids: string[]) => {
    const world = duel(hero({ "claws-being": [5, taking(...ids)] }), hero({ digging: 1 }, { dex: 30 }));
    if (!ids.includes("alwaysOn")) world.use("ace", "claws-being");
    return world;
  };

  test.each([[[]], [["alwaysOn"]]])("strikes whoever hits it with a d20 fist (%j), for no action", (ids) => {
    const world = new World({ ace: hero({ "claws-being": [5, taking(...ids)] }), foe: {} });
    if (!ids.length) world.use("ace", "claws-being");
    const card = world.fight("foe", "ace").attack("foe", "ace", {}, { d20: 15, ...thrown(7) });
    expect(card.actions).toMatchObject([{ av: 5, ev: 5, ov: 2, rv: 2, raps: 3 }]);
    expect([
      world.counters("foe").health,
      world.get("ace").deeds.some(({ what }) => what === "standard"),
    ]).toEqual([85, false]);
  });

  test("and whomever it touches", () => {
    expect(bristling().attack("ace", "foe", {}, { d20: 19, ...thrown(7) }).actions).toMatchObject([
      { av: 5, ov: 30 },
    ]);
  });

  test.each([
    [[], "none", 2],
    [[], "trickShot", 1],
    [["unavoidable"], "trickShot", 2],
    [["unavoidable"], "hardTrickShot", 1],
  ] as const)("with %j, a punch with %s makes for %i rolls", (ids, manoeuvre, rolls) => {
    const punch = {
      type: "apAction",
      actor: "foe",
      targets: ["ace"],
      sphere: "physical",
      combat: "bashing",
      tactics: { manoeuvre },
    } as const;
    expect(bristling(...ids).play(punch, thrown(7)).actions).toHaveLength(rolls);
  });

  test("stands in for STR", () => {
    expect(
      duel(hero({ "claws-being": 5 })).use("ace", "claws-being", atFoe({ use: "slam" }), thrown(3)).actions,
    ).toMatchObject([{ av: 2, ev: 5 }]);
  });
});

test("Continuum Control does several things on one roll", () => {
  const world = duel(hero({ "continuum-control": 8 }));
  const card = world.use("ace", "continuum-control", atFoe({ blast: 1, slow: 1, crush: 1 }), thrown(5));
  expect([card.actions.length, world.counters("foe").health, world.conditions("foe")]).toEqual([
    1,
    75,
    ["dazed", "hindered", "prone"],
  ]);
});

describe("Crystal Production", () => {
  function build(world: World, picks = {}) {
    const squares = [5, 6, 7].map((x) => spot(x, world.constructs.length ? 3 : 7));
    return world.use("ace", "crystal-production", { picks, area: { ...squares[0], squares } });
  }
  const maker = (aps: number, ...ids: string[]) =>
    duel(hero({ "crystal-production": [aps, taking(...ids)] }), {
      at: [5, 8],
      ...hero({
        claws: [
          8,
          { effects: [{ kind: "roll", type: "strike", success: [{ kind: "damage", damageType: "sonic" }] }] },
        ],
      }),
    });

  test("puts objects of its BODY on the map, for its APs of time", () => {
    const world = maker(7);
    build(world);
    expect(
      world.constructs.map((who) => [attributeOf(world.get(who), "body"), world.counters(who).health]),
    ).toEqual(Array(3).fill([7, 35]));
    world.skip(8 * 60);
    expect(world.constructs).toEqual([]);
  });

  test("is held to its volume in all, unless its source is ubiquitous", () => {
    const [world, endless] = [maker(7), maker(7, "ubiquitous")];
    [world, endless].forEach((one) => build(one));
    expect([world, endless].map((one) => refusal(() => build(one, { spaces: 3 })))).toEqual([
      "notWhole",
      undefined,
    ]);
  });

  test("made permanent, it stays, and stops counting when it would have gone", () => {
    const world = maker(7, "enduring");
    build(world, { lasting: 1 });
    expect(refusal(() => build(world, { spaces: 3 }))).toBe("notWhole");
    world.skip(8 * 60);
    build(world, { spaces: 3 });
    expect(world.constructs).toHaveLength(6);
  });

  test.each([
    [[], 2],
    [["porous"], 1],
  ])("with %j, BODY 7 meets sound in column %i", (ids, rvColumn) => {
    const world = maker(7, ...ids);
    build(world);
    expect(world.use("foe", "claws", { targets: [world.constructs[0]] }, thrown(7)).actions).toMatchObject([
      { ov: 0, rv: 7, rvColumn },
    ]);
  });

  test("a casing holds its victim until it is broken", () => {
    const world = maker(7);
    world.use("ace", "crystal-production", atFoe({ use: "casing" }), thrown(9));
    expect(world.conditions("foe")).toEqual(["immobile"]);
    world.harm(world.constructs[0], 35);
    expect(world.conditions("foe")).toEqual([]);
  });

  test("a slide is never faster than 8 APs", () => {
    const world = maker(12, "sliding");
    world.use("ace", "crystal-production", { picks: { use: "slide" } });
    expect(speedOf(world.get("ace"))).toBe(5280 / 4);
  });
});

describe("Damage Absorption", () => {
  const sponge = (changes = {}, hit = hitFor(20)) => {
    const world = duel(hero({ "damage-absorption": [8, changes], claws: 2 }, { str: 3, body: 3 }), {
      powers: [hit],
    });
    return { world, card: world.use("foe", "hit", { targets: ["ace"] }, thrown(7)) };
  };
  const might = (world: World) => (["str", "body"] as const).map((id) => attributeOf(world.get("ace"), id));

  test("rolls against the RAPs, takes its own off, and shares them out for its APs of time", () => {
    const { world, card } = sponge({}, hitFor(25));
    expect(card.actions).toMatchObject([{ av: 8, ev: 8, ov: 5, rv: 5, success: false }]);
    expect(card.actions[0].line.ov).toEqual([["part.raps", 5]]);
    const fed = sponge({}, hitFor(15));
    expect(fed.world.running("ace")).toMatchObject([{ power: { unranked: true } }]);
    expect([might(world), fed.world.counters("ace").health, might(fed.world)]).toEqual([[3, 3], 100, [5, 4]]);
    fed.world.skip(15 * 60);
    expect(might(fed.world)).toEqual([3, 3]);
  });

  test("can feed a power", () => {
    const { world } = sponge({ picked: { first: "claws" } });
    expect(world.use("ace", "claws", atFoe(), thrown(3)).actions[0].ev).toBe(4);
  });

  test("lets mental damage by, and what its limitation leaves out", () => {
    expect(sponge({}, hitFor(20, { sphere: "mental" })).card.actions).toEqual([]);
    expect(sponge(taking("energyOnly")).card.actions).toEqual([]);
  });
});

describe("Damage Capacity", () => {
  test("10 on BODY 10 takes 10 more RAPs, with RV still 10 and at most 10 points on it", () => {
    const world = duel(
      hero({ "damage-capacity": 10 }, { body: 10 }, { apPoints: 30, lastDitch: false }),
      hero({ claws: 3 }),
    );
    world.play({ type: "defend", actor: "ace", rv: 15 });
    expect(
      world.use("foe", "claws", { targets: ["ace"] }, thrown(3)).actions[0].line.rv.map(([, aps]) => aps),
    ).toEqual([10, 10]);
    const first = world.harm("ace", 30);
    world.harm("ace", 30);
    expect([poolsOf(world.get("ace"))[0].points, world.counters("ace").health]).toEqual([0, 90]);
    first.undo();
    expect(poolsOf(world.get("ace"))[0].points).toBe(30);
  });

  test("mental damage is nonlethal, and passes DR and any capacity but its own", () => {
    const minded = (against: string) => {
      const world = duel(hero({ "damage-capacity": [2, { picked: { against } }] }, {}, { dr: 5 }), {
        powers: [hitFor(15, { sphere: "mental" })],
      });
      return [world.use("foe", "hit", { targets: ["ace"] }).hits[0].lethal, world.counters("ace").health];
    };
    expect(["physical", "mystical", "mental"].map(minded)).toEqual([
      [false, 85],
      [false, 85],
      [false, 95],
    ]);
  });
});

test.each([
  ["mild", 6, 10],
  ["harsh", 2, 6],
])("Darkness 4 on the %s reading lowers AV, and leaves OV %i and Defense %i", (reading, ov, defense) => {
  const world = duel(
    hero({ darkness: [4, { picked: { reading } }], claws: 2 }, { dex: 5 }),
    hero({ claws: 2 }, { dex: 6 }),
  );
  world.use("ace", "darkness", { area: spot(6, 5) });
  expect(world.use("foe", "claws", { targets: ["ace"] }, thrown(3)).actions).toMatchObject([
    { av: 2, ov: 5 },
  ]);
  expect(world.use("ace", "claws", atFoe(), thrown(3)).actions).toMatchObject([{ av: 5, ov }]);
  expect([world.defense("foe"), world.attack("foe", "ace").roll("attack").modifier]).toEqual([defense, -4]);
});

test.each([
  [1, [], 1, 20, [1024]],
  [1, [], 3, 20, []],
  [1, ["increased", "increased"], 3, 28, [3072]],
  [12, ["lowTech"], 1, 12, []],
])("Data Storage %i with %j, given %i GB, holds %i APs", (aps, ids, amount, capacity, stored) => {
  const world = duel(hero({ "data-storage": [aps, taking(...ids)] }));
  expect(told(world.use("ace", "data-storage", { picks: { amount } }))[0]).toEqual(["data", capacity]);
  expect(world.running("ace").map(({ counts }) => counts?.[0].value)).toEqual(stored);
});

describe("Digging", () => {
  const dig = (world: World, picks: object, x = 1) => {
    world.use("ace", "digging", { picks: { ...picks }, area: spot(x, 5) });
    return world.square("ace")[0] === x;
  };
  const mole = (aps: number) =>
    new World({ ace: hero({ digging: aps }, {}, { at: [5, 5], apPoints: 9 }) }, { walls: [[3, 0, 3, 9]] });
  const HARDNESS = {
    snow: 1,
    sand: 2,
    dirt: 4,
    packedDirt: 5,
    rockySoil: 6,
    verySoftRock: 7,
    softRock: 8,
    mediumRock: 9,
    hardRock: 10,
    ore: 11,
    alien: 12,
  };

  test.each(Object.entries(HARDNESS))("gets through %s at %i APs and no fewer", (hardness, aps) => {
    expect([dig(mole(aps), { hardness }), aps > 1 && dig(mole(aps - 1), { hardness })]).toEqual([
      true,
      false,
    ]);
  });

  test("goes 20 feet, or 10 for a tunnel that lasts", () => {
    expect([refusal(() => dig(mole(6), {}, 0)), refusal(() => dig(mole(6), { care: "lasting" }, 2))]).toEqual(
      ["outOfRange", "outOfRange"],
    );
    expect(dig(mole(6), { care: "lasting" }, 3)).toBe(true);
  });

  test.each([
    [{ hardness: "softRock" }, 1],
    [{ pushedFor: "faster" }, 15],
  ])("is pushed for %j", (picks, x) => {
    const world = mole(6);
    world.play({ type: "apPush", actor: "ace", ability: "Digging" }, thrown(13));
    expect(dig(world, picks, x)).toBe(true);
  });
});
