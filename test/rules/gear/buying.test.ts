import { describe, expect, test } from "@jest/globals";
import { Bench, box, DAY, device, engine, fetish, HOUR } from "./kit.ts";

const planned = true;
const shop = (wealth: number, price: number) =>
  new Bench([device({ planned, price, powers: [] })], { wealth, heroPoints: 1 });

describe("Wealth checks", () => {
  test.each([
    [14, 14, 0],
    [15, 15, 1],
    [20, 15, 1],
    [10, 11, 1],
    [4, 14, 1],
    [10, 20, 2],
    [10, 21, 4],
    [10, 25, 4],
    [10, 26, 7],
  ])("Wealth %i buying at DC %i loses %i, with threes on the d6s", (wealth, dc, loss) => {
    const world = shop(wealth, dc);
    const card = world.handle("buy", "gun", {}, { d20: 19, d6: 3 });
    expect([world.counters("a").wealth, world.item("gun").planned]).toEqual([wealth - loss, false]);
    expect(card.rolls).toHaveLength(wealth >= dc ? 0 : 1);
  });

  test("a failure costs nothing, and a retry takes DC hours", () => {
    const world = shop(5, 16);
    expect(world.handle("buy", "gun", {}, { d20: 10 }).note("cannotAfford")).toEqual({ seconds: 16 * HOUR });
    expect([world.counters("a").wealth, world.item("gun").planned]).toEqual([5, true]);
    world.refuses("itemGone", () => world.fire("gunzap"));
  });

  test("one may take 10 or 20, and Wealth stops at +0", () => {
    const world = shop(2, 22);
    expect(world.handle("buy", "gun", { manner: "take10" }).roll("wealth").total).toBe(12);
    world.handle("buy", "gun", { manner: "take20" });
    expect([world.counters("a").wealth, world.item("gun").planned]).toEqual([0, false]);
  });

  test("at +0 there is nothing of DC 10, and no taking 10", () => {
    const [dear, cheap] = [shop(0, 10), shop(0, 9)];
    dear.refuses("broke", () => dear.handle("buy", "gun"));
    cheap.refuses("brokeManner", () => cheap.handle("buy", "gun", { manner: "take10" }));
    expect(cheap.handle("buy", "gun").notes).toContain("bought");
  });

  test.each([
    ["arcane", 6],
    ["technomancy", 6],
    ["mechanical", 12],
  ] as const)("a box of %s charges holds %i", (specialEffect, count) => {
    const world = new Bench([box({ planned, specialEffect, count: 0 })], { wealth: 10 });
    world.handle("buy", "box");
    expect(world.item("box").count).toBe(count);
  });
});

describe("taking a purchase back", () => {
  test("restores the plan and the Wealth", () => {
    const world = new Bench([engine({ planned, fuel: 0, since: null })], { wealth: 5 });
    const before = world.state;
    const card = world.handle("buy", "motor");
    expect([world.counters("a").wealth, world.item("motor").fuel]).toEqual([4, HOUR]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test.each([0, 6])("waits for a use to be undone, where the plan showed %i charges", (count) => {
    const world = new Bench([device(), box({ planned, count })], { wealth: 2, heroPoints: 1 });
    const [bought, fired] = [world.handle("buy", "box"), world.fire("gunzap", "charge")];
    world.refuses("spentSince", () => bought.undo());
    world.refuses("spentSince", () => bought.reroll("wealth", 20));
    fired.undo();
    bought.undo();
    expect([world.counters("a").wealth, world.item("box").planned]).toEqual([2, true]);
  });

  test("is refused once the thing has been given away", () => {
    const world = shop(5, 12);
    const card = world.handle("buy", "gun");
    world.handle("hand", "gun", { targets: ["b"] });
    world.refuses("spentSince", () => card.undo());
  });
});

describe("making", () => {
  test.each([
    [14, true],
    [15, false],
  ])("a Craft roll of %i against DC 15 leaves it a plan: %s", (check, still) => {
    const world = shop(20, 10);
    world.handle("craft", "gun", { dc: 15 }, { check });
    expect(world.item("gun").planned).toBe(still);
  });

  test.each([
    [10, true],
    [11, false],
  ])("technomancy takes Spellcraft DC 12 too: at +1, a roll of %i", (spellcraft, still) => {
    const world = new Bench([device({ planned, specialEffect: "technomancy" })], {
      wealth: 20,
      skills: { spellcraft: 1 },
    });
    world.handle("craft", "gun", {}, { check: 19, spellcraft });
    expect(world.item("gun").planned).toBe(still);
  });

  test.each([
    [16, 3],
    [10, 1],
    [6, 1],
  ])("a fetish made with Int %i keeps for %i days", (int, days) => {
    const world = new Bench([fetish({ planned, count: 0 })], { wealth: 20, int });
    world.handle("craft", "vial", {}, { check: 19 });
    expect(world.item("vial")).toMatchObject({ count: 1, expires: days * DAY });
  });

  test("a graft is bought, feeds technomancy from the body, and cannot be handed over", () => {
    const world = new Bench([device({ specialEffect: "technomancy" })], { wealth: 10 });
    world.refuses("needsConverter", () => world.fire("gunzap"));
    expect(world.handle("graft", "gun").roll("wealth").dc).toBe(18);
    world.fire("gunzap");
    expect(world.counters("a")).toMatchObject({ wealth: 8, health: 96 });
    world.refuses("notWithThat", () => world.handle("hand", "gun", { targets: ["b"] }));
  });

  test("machinery cannot be grafted", () => {
    const world = new Bench([device({ specialEffect: "mechanical" })], { wealth: 30 });
    world.refuses("notWithThat", () => world.handle("graft", "gun"));
  });
});
