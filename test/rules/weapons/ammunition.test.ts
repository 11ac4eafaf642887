import { expect, test } from "@jest/globals";
import { actionsSpent } from "../../../module/rules/mechanics/actions/turn.ts";
import { refused } from "../gear/kit.ts";
import { levels, type Sketch, World } from "../world.ts";
import { armed, held, rounds } from "./arms.ts";

const range = (a: Sketch) => new World({ a: { at: [0, 0], ...a }, b: { at: [3, 0] } });
const shoot = (world: World, item: string, terms = {}) =>
  world.attack("a", "b", { item, ...terms }, { attack: 2 });
const reload = (world: World, item: string) => world.play({ type: "gear", op: "reload", actor: "a", item });

test("a revolver fires six times, is reloaded from the rounds carried, and undo gives all of it back", () => {
  const world = range(
    armed(["revolver"], [rounds(" Pistol", 4, "opened"), rounds("pistol", 50), rounds("rifle", 20, "other")]),
  );
  const before = world.state;
  refused(world, "fullMagazine", () => reload(world, "revolver"));
  for (let shot = 0; shot < 6; shot += 1) shoot(world, "revolver");
  refused(world, "emptyMagazine", () => shoot(world, "revolver"));
  reload(world, "revolver");
  expect(["opened", "rounds", "other"].map((id) => held(world, id).count)).toEqual([0, 48, 20]);
  shoot(world, "revolver");
  expect(held(world, "revolver").spent).toBe(1);
  for (const played of world.log.toReversed()) played.undo();
  expect(world.state).toEqual(before);
});

test.each([
  ["service-pistol", "pistol", { standard: 0, move: 1 }],
  ["revolver", "pistol", { standard: 1, move: 1 }],
  ["rifle", "rifle", { standard: 1, move: 1 }],
  ["machine-gun", "rifle", { standard: 1, move: 1 }],
])("reloading a %s takes the action that its magazine calls for", (slug, kind, spent) => {
  const world = range(armed([slug], [rounds(kind, 20)], { spent: 1 })).fight("a", "b");
  reload(world, slug);
  expect(actionsSpent(world.get("a"))).toEqual(spent);
});

test("a reload goes as far as the rounds do, and with none it is refused", () => {
  const world = range(armed(["revolver"], [rounds("pistol", 2)], { spent: 6 })).fight("a", "b");
  expect(reload(world, "revolver").note("reloads")).toMatchObject({ left: 2, most: 6 });
  refused(world, "noAmmunition", () => reload(world, "revolver"));
});

test("a bow draws on its arrows, and needs no reloading", () => {
  const world = range(armed(["compound-bow"], [rounds("arrow", 1)]));
  shoot(world, "compound-bow");
  expect(held(world, "rounds").count).toBe(0);
  refused(world, "noAmmunition", () => shoot(world, "compound-bow"));
});

test("a weapon that never runs out counts nothing", () => {
  const world = range(armed(["crossbow"], [], { endless: true }));
  const before = world.state;
  for (let shot = 0; shot < 3; shot += 1) expect(shoot(world, "crossbow").row("b").result).toBe("miss");
  expect(world.state).toEqual(before);
});

test("a flask is used up, and cannot be reloaded", () => {
  const world = range(armed(["acid-flask"]));
  shoot(world, "acid-flask");
  refused(world, "noneLeft", () => shoot(world, "acid-flask"));
  refused(world, "notReloadable", () => reload(world, "acid-flask"));
});

test("a full attack spends a round on each shot, and stops when the magazine is empty", () => {
  const world = range({ ...armed(["revolver"], [], { spent: 4 }), classes: [levels("strong", 11)] });
  const played = shoot(world, "revolver", { full: true });
  expect([played.rollsOf("attack").length, held(world, "revolver").spent]).toEqual([2, 6]);
  expect(played.notes).toContain("runsDry");
  played.undo();
  expect(held(world, "revolver").spent).toBe(4);
});

test("a reroll pays for its round once", () => {
  const world = range({ ...armed(["revolver"]), heroPoints: 1 });
  shoot(world, "revolver").reroll("attack", 15);
  expect(held(world, "revolver").spent).toBe(1);
});

test("a box of ammunition is bought full", () => {
  const world = range({
    wealth: 20,
    gear: [{ ...rounds("pistol", 0), planned: true, perBox: 50, price: 5 }],
  });
  world.play({ type: "gear", op: "buy", actor: "a", item: "rounds" });
  expect(held(world, "rounds").count).toBe(50);
});

test.each([
  ["club", 1, 1],
  ["spear", 2, 1],
  ["spear", 1, 0],
])(
  "reloading near a foe with a %s, %d squares off, draws %d attacks of opportunity",
  (slug, column, attacks) => {
    const world = new World({
      a: { at: [0, 0], ...armed(["pistol"], [rounds("pistol", 9)], { spent: 1 }) },
      b: { at: [column, 0], side: -1, opportunities: "always", ...armed([slug]) },
    }).fight("b", "a");
    world.turn();
    expect(reload(world, "pistol").rollsOf("attack")).toHaveLength(attacks);
  },
);

test("a magazine that was made smaller takes no more rounds than it holds", () => {
  const world = range(armed(["revolver"], [rounds("pistol", 50)], { spent: 15 }));
  reload(world, "revolver");
  expect([held(world, "rounds").count, held(world, "revolver").spent]).toEqual([44, 0]);
});
