import { expect, test } from "@jest/globals";
import { homebrew, World } from "../world.ts";

test("a construct's damage is rolled under its own name", () => {
  const bite = { kind: "trigger", on: "action", name: "Bite", range: "30", effects: [{ kind: "damage" }] };
  const hound = homebrew("hound", { effects: [{ kind: "summon", place: "beside", effects: [bite] }] });
  const world = new World({ hero: { powers: [hound], at: [0, 0] }, foe: { at: [2, 0] } });
  world.use("hero", "hound", { targets: ["hero"] });
  const [construct] = world.constructs;
  const dice = world.direct(construct, "Bite", "foe").lines.filter(({ t }) => t === "dice");
  expect(dice.map(({ who }) => who)).toEqual([construct]);
});
