import { expect, test } from "@jest/globals";
import { homebrew, levels, World } from "../world.ts";
import { armed, lost } from "./arms.ts";

test("an attacker who is stunned by the first blow of a full attack makes no second", () => {
  const effects = [{ kind: "condition", to: "other", condition: "stunned", rounds: "1" }];
  const shock = homebrew("shock", {
    reach: "self",
    effects: [{ kind: "trigger", on: "contact", passive: true, effects }],
  });
  const world = new World({
    a: { at: [1, 1], ...armed(["club"]), classes: [levels("strong", 6)] },
    b: { at: [2, 1], powers: [shock] },
  });
  const played = world.attack("a", "b", { item: "club", full: true }, { attack: 18 });
  expect([world.has("a", "stunned"), played.rollsOf("attack").length, lost(world, "b")]).toEqual([
    true,
    1,
    3,
  ]);
});
