import { expect, test } from "@jest/globals";
import { refusal, type Sketch, World } from "../world.ts";

const duel = (sketch: Sketch = {}) =>
  new World({ ann: { at: [1, 1], ...sketch }, bob: { at: [2, 1] } }).fight("ann", "bob");
const take = (world: World, action: string) => world.play({ type: "combatAction", actor: "ann", action });

test("fighting defensively trades 4 points of attack for 2 of Defense, until the next turn", () => {
  const world = duel();
  take(world, "Fight Defensively");
  expect(world.attack("ann", "bob").roll("attack").modifier).toBe(-4);
  world.turn();
  expect(world.attack("bob", "ann").roll("attack").dc).toBe(12);
  world.turn();
  expect(world.defense("ann")).toBe(10);
});

test("it gives nothing to one who does not attack", () => {
  const world = duel();
  take(world, "fightDefensively");
  expect(world.defense("ann")).toBe(10);
  const attack = world.attack("ann", "bob");
  world.attack("ann", "bob");
  expect(world.defense("ann")).toBe(12);
  world.log.at(-1)!.undo();
  attack.undo();
  expect(world.defense("ann")).toBe(10);
});

test("the bonus cannot be had twice, or after attacking without the penalty", () => {
  const world = duel();
  world.attack("ann", "bob");
  expect(refusal(() => take(world, "fightDefensively"))).toBe("attackedAlready");
  world.rounds(1);
  take(world, "totalDefense");
  expect(refusal(() => take(world, "fightDefensively"))).toBe("inStance");
});

test("total defense is +4 for a round, in place of fighting defensively", () => {
  const world = duel();
  take(world, "fightDefensively");
  take(world, "totalDefense");
  expect(world.defense("ann")).toBe(14);
  world.rounds(1);
  expect(world.defense("ann")).toBe(10);
});

test("a dodge bonus is lost with the Dexterity bonus", () => {
  const world = duel();
  take(world, "totalDefense");
  world.impose("ann", "flatfooted");
  expect(world.defense("ann")).toBe(10);
});

test.each([
  ["fightDefensively", 13],
  ["totalDefense", 16],
])("5 ranks of Acrobatics make %s Defense %i", (action, defense) => {
  const world = duel({ skills: { acrobatics: 5 } });
  take(world, action);
  if (action === "fightDefensively") world.attack("ann", "bob");
  expect(world.defense("ann")).toBe(defense);
});

test("an unknown action is refused", () => {
  expect(refusal(() => take(duel(), "somersault"))).toBe("unknownValue");
});
