import { describe, expect, test } from "@jest/globals";
import type { Gear } from "../../../module/rules/model/gear/gear.ts";
import { power } from "../world.ts";
import { armor, Bench, box, DAY, device, engine, fetish, glow, HOUR, zap } from "./kit.ts";

const bolt = power("bolt", 3);
const shoot = (world: Bench, faces: Record<string, number>) =>
  world.use("a", "gunbolt", { targets: ["b"] }, faces);

describe.each([
  ["unreliable", -4, "hour miss fumble damage"],
  ["poor", -2, "miss fumble damage"],
  ["average", 0, "fumble damage"],
  ["good", 2, "damage"],
  ["excellent", 2, "fumble"],
  ["masterwork", 2, "fumble damage"],
] as const)("%s gear", (reliability, bonus, causes) => {
  const fresh = () => new Bench([device({ reliability, powers: [bolt] })], {}, { dex: 20 });
  const calls = (cause: string) => (causes.includes(cause) ? [[bonus, 12]] : []);
  const saves = (card: ReturnType<typeof shoot>) =>
    card.rollsOf("break").map(({ modifier, dc }) => [modifier, dc]);

  test(`saves at ${bonus} against DC 12 on: ${causes}`, () => {
    const world = fresh();
    const use = (attack: number) => saves(shoot(world, { attack, break: 19 }));
    expect([use(19), use(19), use(2), use(1)]).toEqual([calls("hour"), [], calls("miss"), calls("fumble")]);
    expect(saves(world.handle("damage", "gun", { amount: "1" }, { break: 19 }))).toEqual(calls("damage"));
    world.skip(HOUR);
    expect(use(19)).toEqual(calls("hour"));
  });

  test("jams on a failed save, unless it is masterwork", () => {
    const world = fresh();
    if (reliability === "good") world.handle("damage", "gun", { amount: "1" }, { break: 9 });
    else shoot(world, { attack: 1, break: 11 - bonus });
    expect(world.item("gun").jammed).toBe(reliability !== "masterwork");
  });
});

describe("devices", () => {
  test("a fumble strains the engine as well", () => {
    const world = new Bench([device({ powers: [bolt] }), engine()]);
    shoot(world, { attack: 1, break: 2 });
    expect([world.item("gun").jammed, world.item("motor").jammed]).toEqual([true, true]);
  });

  test("one goes to an ally with its powers and loaded charges, and leaves the rest", () => {
    const world = new Bench([device(), box(), box({ id: "spare", joined: "" }), engine()]);
    const before = world.state;
    const handed = world.handle("hand", "gun", { targets: ["b"] });
    const [gun, loaded] = world.get("b").gear ?? [];
    expect(world.get("a").gear?.map(({ id }) => id)).toEqual(["spare", "motor"]);
    const fired = world.use("b", `${gun.id}zap`);
    expect(world.item(loaded.id, "b").count).toBe(5);
    world.refuses("itemGone", () => world.fire("gunzap"));
    fired.undo();
    handed.undo();
    expect(world.state).toEqual(before);
  });

  test("handing over in combat needs someone else within reach", () => {
    const world = new Bench([device()]).fight("a", "b");
    world.refuses("noTarget", () => world.handle("hand", "gun", { targets: ["a"] }));
    world.refuses("outOfReach", () => world.handle("hand", "gun", { targets: ["far"] }));
  });

  test.each([
    ["handed over", (world: Bench) => world.handle("hand", "gun", { targets: ["b"] }), "itemGone"],
    ["jammed", (world: Bench) => world.handle("damage", "gun", { amount: "1" }, { break: 2 }), "jammed"],
    ["broken", (world: Bench) => world.handle("damage", "gun", { amount: "5" }), "broken"],
  ])("running and standing powers stop when it is %s", (_, lose, cause) => {
    const ward = zap({
      id: "ward",
      effects: [{ kind: "modifier", stat: "defense", amount: "1", bonusType: "stacking", passive: true }],
    });
    const world = new Bench([device({ powers: [glow(), ward] })]);
    world.fire("gunglow");
    expect(world.defense("a")).toBe(13);
    lose(world);
    expect(world.defense("a")).toBe(10);
    world.refuses(cause, () => world.fire("gunglow"));
  });

  test("a power stops when its device is deleted from the sheet", () => {
    const world = new Bench([device({ powers: [glow()] })]);
    world.fire("gunglow");
    world.characters.set("a", { ...world.get("a"), gear: [] });
    world.skip(1);
    expect(world.running("a")).toEqual([]);
  });

  test("DR comes off a hit", () => {
    const world = new Bench([device({ dr: 3 })]);
    world.handle("damage", "gun", { amount: "5" }, { break: 19 });
    expect(world.item("gun").damage).toBe(2);
  });

  test("Repair DC 12 clears a jam, and outside combat mends damage", () => {
    const world = new Bench([device({ jammed: true, damage: 2 })], { skills: { repair: 1 } }).fight("a");
    world.handle("repair", "gun", {}, { check: 10 });
    expect(world.item("gun").jammed).toBe(true);
    world.handle("repair", "gun", {}, { check: 11 });
    expect(world.item("gun")).toMatchObject({ jammed: false, damage: 2 });
    world.combat = undefined;
    world.handle("repair", "gun", {}, { check: 11 });
    expect(world.item("gun").damage).toBe(0);
  });
});

describe("fetishes", () => {
  test("anyone can use one, once, as a move action and for no energy", () => {
    const world = new Bench([fetish({ powers: [zap({ action: "full", requires: "ranksIn(craft) >= 4" })] })]);
    world.handle("hand", "vial", { targets: ["b"] });
    const id = world.get("b").build.powers[0].id;
    expect(world.use("b", id).note("used")?.action).toBe("action.move");
    expect(world.counters("b").health).toBe(100);
    world.refuses("usedUp", () => world.use("b", id));
  });

  test("it needs none of the skill that its power draws ranks from", () => {
    const world = new Bench([fetish({ powers: [zap({ ranksFrom: "telepathicMastery" })] })]);
    expect(world.fire("vialzap").note("used")?.level).toBe("level.2");
  });

  test("it goes inert on the day, and ten minutes of Spellcraft at DC 10 refresh it", () => {
    const world = new Bench([fetish({ expires: DAY })], { int: 14, skills: { spellcraft: 1 } });
    world.skip(DAY - 1);
    expect(world.fire("vialzap").undo().notes).toContain("used");
    world.skip(1);
    world.handle("refresh", "vial", {}, { check: 6 });
    world.refuses("inert", () => world.fire("vialzap"));
    expect(world.handle("refresh", "vial", {}, { check: 7 }).note("takesTime")).toEqual({ seconds: 600 });
    expect(world.item("vial").expires).toBe(3 * DAY);
  });

  test("carrying one gives no standing bonus", () => {
    const effects = [{ kind: "modifier", stat: "defense", amount: "1", passive: true }];
    expect(new Bench([fetish({ powers: [zap({ effects })] })]).defense("a")).toBe(10);
  });

  test("its upkeep never falls on the user", () => {
    const world = new Bench([fetish({ powers: [glow()] })]).fight("a");
    world.fire("vialglow");
    world.rounds(2);
    expect(world.defense("a")).toBe(12);
    world.rounds(10);
    expect([world.defense("a"), world.counters("a").health]).toEqual([10, 100]);
  });

  test("it saves against breaking at -4", () => {
    const world = new Bench([fetish({ id: "gun", powers: [bolt] })]);
    expect(shoot(world, { attack: 1 }).roll("break").modifier).toBe(-4);
  });
});

describe("armor", () => {
  const suits: Gear[] = [armor({ bonus: 2 }), armor({ id: "plate", bonus: 6, maxDex: 1, penalty: 5 })];

  test("counts only while worn, one suit at a time, with its Dex cap and penalty", () => {
    const world = new Bench(suits, { dex: 16 });
    const after = (id: string) => {
      world.handle("don", id);
      return [world.defense("a"), world.check("a", "climb").roll().modifier];
    };
    expect(world.defense("a")).toBe(13);
    expect([after("vest"), after("plate"), after("plate")]).toEqual([
      [15, 0],
      [17, -5],
      [13, 0],
    ]);
  });

  test("comes off when it is handed over", () => {
    const world = new Bench([armor({ bonus: 2, worn: true })]);
    world.handle("hand", "vest", { targets: ["b"] });
    expect([world.defense("a"), world.defense("b")]).toEqual([10, 10]);
  });
});
