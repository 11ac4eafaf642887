import { expect, test } from "@jest/globals";
import { World } from "../world.ts";

test.each([
  ["", 3],
  ["Blessed", 2],
])("quick effects of +2 and +1 Defense, both named %j, give +%d", (name, bonus) => {
  const world = new World({ ann: {} });
  const before = world.defense("ann");
  for (const value of [2, 1])
    world.play({ type: "quickEffect", targets: ["ann"], name, modifiers: [{ stat: "defense", value }] });
  expect(world.defense("ann") - before).toBe(bonus);
});
