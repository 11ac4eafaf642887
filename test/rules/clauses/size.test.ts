import { expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { speedOf, speedParts } from "../../../module/rules/model/characters/movement.ts";
import { reachOf } from "../../../module/rules/model/characters/reach.ts";
import { power, World } from "../world.ts";

const body = (world: World) => [
  world.get("hero").build.size,
  world.defense("hero"),
  reachOf(world.get("hero")),
];

test("Alter Self: level IV is one size step either way, until it ends or is undone", () => {
  const world = new World({ hero: { powers: [power("alter-self", 10)] } });
  const card = world.use("hero", "alter-self", { picks: { stature: "oneLarger" } });
  expect(body(world)).toEqual(["large", 9, 10]);
  card.undo();
  expect(body(world)).toEqual(["medium", 10, 5]);
  world.use("hero", "alter-self", { picks: { stature: "oneSmaller" } });
  expect(body(world)).toEqual(["small", 11, 5]);
  world.skip(600);
  expect(body(world)).toEqual(["medium", 10, 5]);
});

test("Metamorphose Self: a form can give size, claws, wings and fins", () => {
  const traits = Object.entries({ size: 1, naturalWeapon: 8, flySpeed: 50, swimSpeed: 20 }).map(
    ([stat, value]) => ({ name: stat, cost: 1, stat, value }),
  );
  const powers = [
    power("alter-self", 6),
    power("metamorphose-self", 1, { forms: [{ name: "Drake", traits }] }),
  ];
  const world = new World({ hero: { powers, str: 14 }, foe: {} });
  world.use("hero", "metamorphose-self", { picks: { body: "Drake" } });
  const drake = world.get("hero");
  expect([drake.build.size, speedOf(drake), total(speedParts(drake, "swim"))]).toEqual(["large", 50, 20]);
  expect(world.has("hero", "flying")).toBe(true);
  expect(world.direct("hero", "naturalWeapon", "foe", { attack: 15, d8: 7 }).hits[0].amount).toBe(9);
});
