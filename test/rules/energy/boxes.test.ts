import { expect, test } from "@jest/globals";
import { Bench, box, device, glow, zap } from "../gear/kit.ts";

const counts = (world: Bench) => ["old", "fresh"].map((id) => world.item(id).count);

test.each([
  ["arcane", 3],
  ["mechanical", 3],
  // At level III it would cost 6, but the boxes are preset to level II.
  ["mechanical", 6],
] as const)("a %s device of %i ranks goes on to the next box when one is empty", (specialEffect, ranks) => {
  const world = new Bench([
    device({ specialEffect, powers: [zap({ ranks })] }),
    box({ id: "old", specialEffect, count: 1 }),
    box({ id: "fresh", specialEffect, joined: "" }),
  ]);
  const { health } = world.counters("a");
  world.fire("gunzap");
  world.refuses("boxEmpty", () => world.fire("gunzap"));
  world.handle("load", "fresh", { to: "gun" });
  world.fire("gunzap");
  expect([...counts(world), world.counters("a").health]).toEqual([0, 5, health]);
});

test("upkeep goes on to the next box too", () => {
  const world = new Bench([device({ powers: [glow()] }), box({ id: "old", count: 2 }), box({ id: "fresh" })]);
  world.fight("a", "b");
  world.fire("gunglow");
  world.rounds(3);
  expect(counts(world)).toEqual([0, 4]);
});
