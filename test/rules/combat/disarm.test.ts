import { expect, test } from "@jest/globals";
import { DEFAULT_GEAR } from "../../../module/rules/model/gear/gear.ts";
import { isDropped } from "../../../module/rules/model/gear/weapon.ts";
import { levels, refusal, type Sketch, weapon, World } from "../world.ts";
import { act } from "./acting.ts";

const armed = (size: string, changes = {}) => ({ weapons: [weapon("club", { size, ...changes })] });
const duel = (ann: Sketch, bob: Sketch) =>
  new World({ ann: { at: [5, 5], ...ann }, bob: { at: [6, 5], powerLevel: 3, ...bob } });
const dropped = (world: World) => ["ann", "bob"].filter((who) => isDropped(world.get(who), "club"));

test.each<[string, Sketch, Sketch, number[]]>([
  ["like weapons", armed("medium"), armed("medium"), [0, 0]],
  ["+4 for each size of weapon", armed("medium"), armed("tiny"), [8, 0]],
  ["+4 more for the target's two hands", armed("medium"), armed("large"), [0, 8]],
  [
    "+4 for each size of combatant, less the usual 1",
    { ...armed("medium"), size: "large" },
    armed("medium"),
    [3, 0],
  ],
])("opposed attack rolls: %s", (_, ann, bob, modifiers) => {
  const card = act(duel(ann, bob), "ann", "disarm", "bob");
  expect(card.rolls.slice(0, 2).map(({ modifier }) => modifier)).toEqual(modifiers);
});

test.each([
  [{ disarm: 11 }, ["bob"], 2],
  [{ disarm: 9, counter: 11 }, ["ann"], 4],
  [{ disarm: 9, counter: 9 }, [], 4],
])("a failure allows one try in return: %o", (faces, losers, rolls) => {
  const world = duel(armed("medium"), armed("medium"));
  expect(act(world, "ann", "disarm", "bob", {}, faces).rolls).toHaveLength(rolls);
  expect(dropped(world)).toEqual(losers);
});

test("bare hands take the weapon, and undo gives it back", () => {
  const gear = [{ ...DEFAULT_GEAR, id: "club", type: "weapon" as const, name: "Club", img: "" }];
  const world = duel({}, { ...armed("small"), gear });
  const card = act(world, "ann", "disarm", "bob", {}, { disarm: 20 });
  const holdings = () => ["ann", "bob"].map((who) => world.get(who).gear?.length);
  expect(holdings()).toEqual([1, 0]);
  card.undo();
  expect(holdings()).toEqual([0, 1]);
});

test.each([
  ["small", 6 + 5 + 2 + 3],
  ["large", 4 + 5 + 2 + 3 + 2],
])("a %s firearm is struck as a held object, with no try in return", (size, defense) => {
  const world = duel(armed("medium"), {
    ...armed(size, { handling: "fired" }),
    dex: 14,
    classes: [levels("fast", 1)],
  });
  expect(act(world, "ann", "disarm", "bob", {}, { attack: defense - 1 }).rolls).toMatchObject([
    { dc: defense },
  ]);
  act(world, "ann", "disarm", "bob", {}, { attack: defense });
  expect(dropped(world)).toEqual(["bob"]);
});

test("claws cannot be disarmed", () => {
  const world = duel({}, armed("none", { natural: "primary" }));
  expect(refusal(() => act(world, "ann", "disarm", "bob"))).toBe("holdsNoWeapon");
});

test("a chain trips at 10 feet, and is dropped to keep from being tripped in turn", () => {
  const world = duel({ weapons: [weapon("chain")] }, { at: [7, 5] });
  act(world, "ann", "trip", "bob", {}, { attack: 19, trip: 2, counter: 20 });
  expect([world.conditions("ann"), isDropped(world.get("ann"), "chain")]).toEqual([[], true]);
  expect(refusal(() => act(world, "ann", "trip", "bob"))).toBe("outOfReach");
});
