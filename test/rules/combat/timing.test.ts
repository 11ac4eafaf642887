import { expect, test } from "@jest/globals";
import { refusal, World } from "../world.ts";
import { act } from "./acting.ts";

function table(initiatives = { ann: 20, bob: 15, cy: 10, dan: 5 }) {
  const world = new World({ ann: {}, bob: {}, cy: {}, dan: {} }).fight(...Object.keys(initiatives));
  for (const [who, initiative] of Object.entries(initiatives)) world.dials.set(who, initiative);
  return world;
}

/** The order, with a star on whoever is up. */
const tracker = ({ combat }: World) =>
  combat?.order
    .map((who, place) => (place === combat.turns % combat.order.length ? `*${who}` : who))
    .join(" ");

test("a delay passes the turn, and stepping in fixes the new initiative", () => {
  const world = table();
  const delay = act(world, "ann", "delay");
  expect(tracker(world)).toBe("ann *bob cy dan");
  world.turn();
  const stepIn = act(world, "ann", "actNow");
  expect(tracker(world)).toBe("bob *ann cy dan");
  stepIn.undo();
  expect([tracker(world), world.dials.get("ann")]).toEqual(["ann bob *cy dan", 20]);
  expect(delay.undo().row("open").skipped).toMatchObject([{ t: "turn" }]);
});

test("a delayed turn interrupts nobody", () => {
  const world = table();
  act(world, "ann", "delay");
  world.attack("bob", "cy");
  act(world, "ann", "actNow");
  expect(tracker(world)).toBe("*bob ann cy dan");
});

test("those on the same count keep their order", () => {
  const world = table({ ann: 20, bob: 10, cy: 10, dan: 10 });
  act(world, "ann", "delay");
  world.turn({}, 2);
  act(world, "ann", "actNow");
  expect(tracker(world)).toBe("bob cy *ann dan");
});

test("delaying takes one's own turn, unspent, and someone still to act", () => {
  const world = table();
  expect(refusal(() => act(world, "bob", "delay"))).toBe("notTheirTurn");
  expect(refusal(() => act(world, "bob", "actNow"))).toBe("notWaiting");
  world.attack("ann", "bob");
  expect(refusal(() => act(world, "ann", "delay"))).toBe("actedAlready");
  world.turn({}, 3);
  expect(refusal(() => act(world, "dan", "delay"))).toBe("lastInRound");
  expect(refusal(() => act(new World({ ann: {} }), "ann", "delay"))).toBe("notInCombat");
});

test("a readied action comes just ahead of whoever set it off, who then goes on", () => {
  const world = table();
  act(world, "ann", "ready", [], { trigger: "the door opens" });
  world.turn({}, 2);
  act(world, "ann", "takeReadied");
  expect(tracker(world)).toBe("bob ann *cy dan");
  expect(world.attack("ann", "cy").notes).not.toContain("overspent");
  expect(refusal(() => act(world, "ann", "takeReadied"))).toBe("notWaiting");
});

test("taken in the next round it raises the initiative, and is all of that round's turn", () => {
  const world = table();
  world.turn({}, 2);
  act(world, "cy", "ready");
  world.turn({}, 3);
  act(world, "cy", "takeReadied");
  expect(tracker(world)).toBe("ann cy *bob dan");
  expect(world.attack("cy", "bob").notes).not.toContain("overspent");
  expect(world.play({ type: "act", actor: "cy", act: "move" }).notes).toContain("overspent");
});

test("it is lost when the next turn comes", () => {
  const world = table();
  act(world, "ann", "ready");
  world.rounds(1);
  expect(refusal(() => act(world, "ann", "takeReadied"))).toBe("notWaiting");
});
