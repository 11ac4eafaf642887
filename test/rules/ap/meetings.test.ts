import { describe, expect, test } from "@jest/globals";
import { poolsOf } from "../../../module/rules/mechanics/harm/pools.ts";
import { homebrew, power, refusal, spot, World, type Sketch } from "../world.ts";
import { hero, hitFor, taking, thrown } from "./cast.ts";

const duel = (ace: Sketch, foe: Sketch = {}) =>
  new World({ ace: { at: [5, 5], ...ace }, foe: { at: [6, 5], powerLevel: 5, ...foe } });
const atFoe = { targets: ["foe"] };

describe("a reaction", () => {
  const deflector = (attributes = {}) => ({
    powers: [power("deflection", 12, taking("reflect"))],
    attributes,
  });

  test("reflects an AP attack with its RAPs", () => {
    const world = duel(hero({ "continuum-control": 8 }), deflector());
    world.use("ace", "continuum-control", atFoe, thrown(5)).answer(0, { d20: 15 });
    expect([world.counters("ace").health, world.counters("foe").health]).toEqual([100 - 5 * 5, 100 - 4]);
  });

  test.each([
    ["broadcast-empath", {}],
    ["continuum-control", { body: 20 }],
  ])("is not offered against %s, which leaves nothing to deflect", (slug, attributes) => {
    const card = duel(hero({ [slug]: 8 }), deflector(attributes)).use("ace", slug, atFoe, thrown(5));
    expect([card.actions[0].success, card.row("foe").state]).toEqual([true, "applied"]);
  });

  test("blinks away from Claws", () => {
    const world = duel(hero({ claws: 8 }), { powers: [power("blink", 12, taking("blinkDefense"))] });
    const card = world.use("ace", "claws", atFoe, thrown(11)).answer(0, { d20: 15 });
    expect([card.row("foe").result, card.hits]).toEqual(["negated", []]);
  });
});

test.each([
  ["claws", "ace", 6, 2],
  ["claws", "foe", 6, 0],
  ["continuum-control", "foe", 9, 2],
  ["broadcast-empath", "foe", 9, 1],
])("%s with %s prone, at square %i, meets OV 2 in column %i", (slug, prone, x, ovColumn) => {
  const world = duel(hero({ [slug]: 8 }), { at: [x, 5] });
  world.impose(prone, "prone");
  expect(world.use("ace", slug, atFoe, thrown(3)).actions).toMatchObject([{ ovColumn }]);
});

describe("Last Ditch Defense", () => {
  const guarded = (at: [number, number]) => hero({ claws: 1 }, {}, { apPoints: 5, at });

  test("does not get a row past the GM's confirmation", () => {
    const world = duel({ powers: [hitFor(20)] }, guarded([6, 5]));
    world.confirms = true;
    const card = world.use("ace", "hit", atFoe).answer(2);
    expect([card.row("foe").state, world.counters("foe").health]).toEqual(["pending", 100]);
    card.apply();
    expect(world.counters("foe")).toMatchObject({ health: 90, apPoints: 3 });
  });

  test("is asked once a GM has come to apply the row", () => {
    const world = duel({ powers: [hitFor(20)] }, guarded([6, 5]));
    world.mayWrite = (who) => who === "ace";
    const card = world.use("ace", "hit", atFoe);
    expect(card.options).toEqual([]);
    world.mayWrite = () => true;
    card.apply().answer(1);
    expect(world.counters("foe")).toMatchObject({ health: 85, apPoints: 4 });
  });

  test("is asked of each one in a zone, on the way in and as time passes", () => {
    const world = new World({
      ace: hero({ "air-control": [6, taking("debris")] }, {}, { at: [5, 5] }),
      foe: guarded([8, 5]),
      other: guarded([2, 5]),
    });
    const card = world.use("ace", "air-control", { picks: { use: "vortex" }, area: spot(5, 5) }, thrown(7));
    card.answer(2, thrown(7), "other").answer(0, thrown(7), "foe");
    world.skip(6, thrown(7))?.answer(1, thrown(7), "foe").answer(2, thrown(7), "other");
    expect(["foe", "other"].map((who) => world.counters(who))).toMatchObject([
      { health: 100 - 15 - 10, apPoints: 4 },
      { health: 100 - 5 - 5, apPoints: 1 },
    ]);
  });

  test("is put to one who runs onto spines, and undone with the blow", () => {
    const world = duel(guarded([5, 5]), hero({ "claws-being": [5, taking("alwaysOn")] }));
    const before = world.state;
    const faces = { d20: 15, ...thrown(7) };
    const card = world.attack("ace", "foe", {}, faces).answer(2, faces);
    expect(world.counters("ace")).toMatchObject({ health: 95, apPoints: 3 });
    card.undo();
    expect(world.state).toEqual(before);
  });
});

describe("a Recovery check", () => {
  const recover = (world: World, terms = {}) =>
    world.play({ type: "apRecover", actor: "ace", ...terms }, thrown(7));

  test("feels Hampered and no other condition", () => {
    const world = duel(hero({ claws: 1 })).set("ace", { health: 50 });
    for (const condition of ["impotent", "hampered"]) world.impose("ace", condition);
    expect(recover(world).actions).toMatchObject([{ total: 6, raps: 2 }]);
  });

  test("for a burnt-out ability uses the resistance of its own sphere", () => {
    const world = duel(hero({ claws: 1 }, { will: 4, mind: 7 }, { apPoints: 3 }));
    world.play({ type: "apPush", actor: "ace", ability: "will" }, thrown(3));
    expect(recover(world).actions).toMatchObject([{ av: 7, ev: 7 }]);
  });

  test("is only for those with an AP power", () => {
    expect(refusal(() => recover(duel({}).set("ace", { health: 50 })))).toBe("nothingToRecover");
  });

  test("leaves no spare Damage Capacity behind when the hit before it is undone", () => {
    const world = duel(hero({ "damage-capacity": 4 }, {}, { apPoints: 15, lastDitch: false }));
    const hit = world.harm("ace", 20);
    recover(world, { desperate: "damage-capacity" });
    hit.undo();
    world.harm("ace", 5);
    expect(poolsOf(world.get("ace"))[0].points).toBe(15);
  });
});

test("objects feel no Aura of Pain", () => {
  const world = duel(hero({ "aura-of-pain": 10 }), { construct: true });
  expect(world.use("ace", "aura-of-pain", { area: spot(6, 5) }, thrown(9)).actions).toEqual([]);
});

test.each(["rating", "trick"])("a power's own choice may be called %s", (id) => {
  const effects = [{ kind: "modifier", stat: "defense", amount: id }];
  const choices = [{ id, style: "number", picked: "3" }];
  const world = duel({
    kiRating: 50,
    powers: [
      homebrew("guard", {
        reach: "self",
        choices,
        effects: [
          ...effects,
          { kind: "trigger", on: "contact", effects: [{ kind: "resource", amount: `-${id}`, to: "other" }] },
        ],
      }),
    ],
  });
  world.use("ace", "guard");
  world.attack("foe", "ace", {}, { d20: 19 });
  expect([world.defense("ace"), world.counters("foe").health]).toEqual([13, 97]);
});
