import { readFileSync } from "node:fs";
import { powerLanguage } from "../../module/migrations/format-3/power-language.ts";
import { everyEffect } from "../../module/rules/model/powers/effect-lists.ts";
import { preparePower } from "../../module/rules/powers/definition/prepared.ts";
import { powerError, statsOf } from "../../module/rules/powers/definition/stats.ts";
import { powerWarnings } from "../../module/rules/powers/definition/warnings.ts";
import { homebrew, refusal, spot, World } from "../rules/world.ts";

// The powers here are written as 0.2.0 stored them, and what is expected of them is what its power reference says.

function migrated(kind: string, system: object) {
  const copy = structuredClone(system);
  powerLanguage[kind](copy, "");
  return copy;
}

const old = (data: object) => homebrew("old", { ranks: 3, ...migrated("Item", data) });
const worldWith = (data: object) =>
  new World({ user: { powers: [old(data)], at: [0, 0] }, foe: { at: [4, 0] }, late: { at: [9, 0] } });
const hurt = (amount: string, more = {}) => ({ kind: "damage", amount, ...more });
const action = (name: string, effects: object[], more = {}) => ({
  kind: "trigger",
  on: "action",
  name,
  effects,
  ...more,
});

test("a patch sets its field, to nothing if its value is empty, and a choice may name the field", () => {
  const power = old({
    ...{ range: "30", attack: "touch", energy: "1" },
    choices: [{ id: "which", picked: "upkeep", options: [{ id: "minutes" }, { id: "upkeep" }] }],
    effects: [
      { kind: "patch", value: "2 * level" },
      { kind: "patch", field: "range", value: "" },
      { kind: "patch", field: "Through walls", value: "level > 1" },
      { kind: "patch", field: "provokes" },
      { kind: "patch", when: "level > 2", field: "attack", value: "none" },
      { kind: "patch", field: "$which", value: "9" },
    ],
  });
  expect(preparePower(undefined, power, { ranks: 3, level: 2 }).power).toMatchObject({
    ...{ energy: "2 * level", range: "", throughWalls: true, provokes: false, attack: "touch" },
    ...{ upkeep: "9", minutes: "" },
  });
});

test("to: other still gets past a save, and still means the attacker in a trigger", () => {
  const thorns = { kind: "trigger", on: "contact", to: "other", effects: [hurt("4", { to: "other" })] };
  const world = new World({ user: { powers: [old({ save: "will", effects: [thorns] })] }, foe: {} });
  world.use("user", "old", { targets: ["foe"] }, { d20: 19 });
  world.attack("user", "foe", {}, { d20: 18 });
  expect(world.counters("user").health).toBe(96);
});

const SHOTS = {
  reach: "self",
  effects: [
    { kind: "pool", layer: "store", points: "level + 1", start: "2", stays: true },
    action("Load", [{ kind: "resource", resource: "pool", amount: "5" }]),
    action("Fire", [{ kind: "resource", resource: "pool", amount: "-1" }, hurt("10 + pool")], {
      range: "30",
      provided: "pool",
    }),
  ],
};

test("a store becomes a count, with the same start, bounds and readings", () => {
  const world = worldWith(SHOTS);
  world.use("user", "old");
  world.direct("user", "Load");
  for (let shot = 0; shot < 3; shot += 1) world.direct("user", "Fire", "foe");
  expect(world.counters("foe").health).toBe(100 - 12 - 11 - 10);
  expect(refusal(() => world.direct("user", "Fire", "foe"))).toBe("notNow");
  expect(world.running("user")[0].counts).toEqual([{ name: "pool", value: 0, most: 3 }]);
});

test("a store beside real pools stays a pool, and still stops no damage", () => {
  const world = worldWith({ ...SHOTS, effects: [...SHOTS.effects, { kind: "pool", when: "0" }] });
  world.use("user", "old");
  world.harm("user", 5);
  world.direct("user", "Fire", "foe");
  expect([world.counters("user").health, world.counters("foe").health]).toEqual([95, 89]);
});

test("a zone for newcomers spares those that it caught", () => {
  const world = worldWith({
    shape: "circle",
    size: "10",
    effects: [{ kind: "zone", newcomers: true, effects: [hurt("5")] }],
  });
  world.use("user", "old", { area: spot(4, 0) });
  world.walk("late", 5, 0);
  expect([world.counters("foe").health, world.counters("late").health]).toEqual([100, 95]);
});

test("a running store goes on counting, and its old card can be undone", () => {
  const triggers = SHOTS.effects.slice(1).map((trigger) => ({ ...trigger, kind: undefined, range: 30 }));
  const running = { id: "m", cause: "=Old", pool: { layer: "store", capacity: 3 }, points: 2, triggers };
  const world = worldWith({});
  world.characters.set("user", {
    ...world.characters.get("user"),
    marks: [migrated("ActiveEffect", { mark: running }).mark],
  });
  const played = world.direct("user", "Fire", "foe");
  expect(world.counters("foe").health).toBe(89);
  // That version's tallies named no count.
  for (const change of played.card.rows.flatMap(({ changes }) => changes)) delete change.count;
  played.undo();
  expect(world.running("user")[0].counts[0].value).toBe(2);
});

test("effects are found wherever they are stored", () => {
  const effects = [{ kind: "roll", success: [{ kind: "pool", layer: "store" }] }];
  const power = { effects, evolutions: [{ effects }] };
  const marks = [{ triggers: [{ effects }] }, { zone: { effects } }, { gift: { power } }];
  const card = {
    intent: { gifts: [{ power }] },
    rows: [{ changes: [...marks.map((mark) => ({ mark })), { construct: { marks } }] }],
  };
  const stored = [
    ["Item", { powers: [power] }],
    ...marks.map((mark) => ["ActiveEffect", { mark }]),
    ["ChatMessage", { record: card }],
    ["ChatMessage", { draft: card }],
  ];
  for (const [kind, system] of stored) {
    const text = JSON.stringify(migrated(kind, JSON.parse(JSON.stringify(system))));
    expect(text.match(/"count"/g)).toHaveLength(JSON.stringify(system).match(/"store"/g).length);
  }
});

test.each([1, 2])(
  "every power in the saved world of format %i is sound, and a second run changes nothing",
  (format) => {
    const { actors, items } = JSON.parse(readFileSync(`test/stored/format-${format}/world.json`, "utf8"));
    const systems = [...items, ...actors.flatMap((actor) => actor.items)].map(({ system }) =>
      migrated("Item", system),
    );
    const powers = systems.flatMap((system) => system.powers ?? (system.evolutions ? system : []));
    expect(
      powers.flatMap(({ evolutions }) => evolutions.flatMap(({ effects }) => everyEffect(effects))).length,
    ).toBeGreaterThan(50);
    for (const system of powers) {
      const power = homebrew("old", { ...system, ranks: 1, ...("aps" in system && { ap: system }) });
      expect([powerError(power), powerWarnings(power).filter(({ key }) => key === "unknownField")]).toEqual([
        undefined,
        [],
      ]);
    }
    expect(systems.map((system) => migrated("Item", system))).toEqual(systems);
  },
);

describe("headline damage", () => {
  const shown = (effects: object[]) =>
    statsOf(preparePower(undefined, old({ effects }), { ranks: 3, level: 2 })).damage;
  const roll = (headline: boolean, success: object[]) => ({
    kind: "roll",
    type: "attack",
    headline,
    success,
  });

  test("is the first that has the flag on everything around it", () => {
    const first = action("Feint", [roll(true, [hurt("1d4")])]);
    const second = action("Jab", [roll(false, [hurt("1d6")])], { headline: true });
    const third = action("Swing", [roll(true, [hurt("2d8"), hurt("3")])], { headline: true });
    expect(shown([first, second])).toBeNull();
    expect(shown([first, second, third])).toBe("2d8+3");
  });

  test("gives way to damage that is dealt directly", () => {
    expect(shown([roll(true, [hurt("2d8")]), hurt("1d4")])).toBe("1d4");
  });

  test("has the flag itself, and keeps it on a second reading", () => {
    const once = migrated("Item", { effects: [roll(true, [hurt("2d8")])] });
    expect(once.effects).toEqual([
      { kind: "roll", type: "attack", success: [hurt("2d8", { headline: true })] },
    ]);
    expect(migrated("Item", once)).toEqual(once);
  });
});

describe("a user who is Stunned", () => {
  const whole = { targets: "1", choices: [], evolutions: [], forms: [] };
  const effects = [
    action("Vent", [{ kind: "grant", name: "Vented" }]),
    action("Brace", [], { action: "move" }),
    action("Shoot", [{ kind: "roll", type: "attack" }], { range: "30" }),
  ];
  function stunnedWith(data: object) {
    const world = worldWith({ reach: "self", effects, ...data });
    world.use("user", "old");
    world.impose("user", "stunned");
    return world;
  }

  test("still takes an old power's free action, unless it is an attack", () => {
    const world = stunnedWith(whole);
    world.direct("user", "Vent");
    expect(world.running("user").flatMap(({ grants = [] }) => grants)).toEqual([
      { what: "feature", name: "Vented" },
    ]);
    expect(refusal(() => world.direct("user", "Brace"))).toBeDefined();
    expect(refusal(() => world.direct("user", "Shoot", "foe"))).toBeDefined();
  });

  test("takes none in a new power, or after an update of its effects alone", () => {
    for (const data of [{ ...whole, blocks: [] }, {}])
      expect(refusal(() => stunnedWith(data).direct("user", "Vent"))).toBeDefined();
  });

  test("still has an old power invoked by an event, but is offered no reaction", () => {
    const invoking = { kind: "trigger", on: "hurt", effects: [{ kind: "invoke", power: "Soak" }] };
    const after = migrated("Item", { ...whole, effects: [{ ...invoking }, { ...invoking, asks: true }] });
    expect(after.effects.map(({ involuntary }) => involuntary)).toEqual([true, undefined]);
  });
});
