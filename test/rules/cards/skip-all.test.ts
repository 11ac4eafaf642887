import { expect, test } from "@jest/globals";
import { refusal, World } from "../world.ts";

const FOES = ["first", "second", "third"];

function skipped() {
  const world = new World({ first: {}, second: {}, third: {} });
  for (const who of FOES) world.impose(who, "dying");
  return { world, card: world.skip(600)! };
}

test("one answer settles a skip of time for all who have had none", () => {
  const { world, card } = skipped();
  world.command(card, { do: "choose", name: "t0-skip", value: "roll" });
  const rolled = card.row("first");
  world.command(card, { do: "skipAll", value: "stabilise" });
  expect(card.card.rows.filter(({ state }) => state === "waiting")).toEqual([]);
  expect(card.row("first")).toEqual(rolled);
  expect(card.card.choices).toEqual({ "t0-skip": "roll", "t1-skip": "stabilise", "t2-skip": "stabilise" });
  expect(["second", "third"].filter((who) => world.has(who, "dying") || world.has(who, "dead"))).toEqual([]);

  const settled = world.state;
  world.command(card, { do: "skipAll", value: "roll" });
  expect(world.state).toEqual(settled);
});

test("it takes only the answers on offer", () => {
  const { world, card } = skipped();
  expect(refusal(() => world.command(card, { do: "skipAll", value: "spend" }))).toBe("notAnAnswer");
});
