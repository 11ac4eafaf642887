import { expect, test } from "@jest/globals";
import { World } from "../world.ts";

function recoverFromDazed(...others: string[]) {
  const world = new World({ hero: {}, foe: {} }).fight("hero", "foe");
  for (const what of ["dazed", ...others]) world.impose("hero", what);
  const card = world.turn({ dazed: 20 })!;
  expect(world.conditions("hero")).toEqual(others);
  return card;
}

test("a Recovery check that ends a condition says so if a worse one of its tree remains", () => {
  expect(recoverFromDazed("unconscious").note("still")).toEqual({ name: "condition.unconscious" });
  expect(recoverFromDazed().notes).not.toContain("still");
});
