import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { levels, refusal, spot, World } from "../world.ts";
import { armed, rounds } from "./arms.ts";

const WEAPONS = ["holdout-pistol", "machine-pistol", "compound-bow", "dynamite", "firebomb", "knife"];

const attacks = fc.record({
  type: fc.constant("attack" as const),
  item: fc.constantFrom(...WEAPONS),
  targets: fc.array(fc.constantFrom("b", "c"), { minLength: 1, maxLength: 2 }),
  way: fc.constantFrom(
    {},
    {},
    { full: true },
    { offHand: "holdout-pistol" },
    { autofire: true },
    { area: spot(8, 5) },
  ),
});
const reloads = fc.record({
  type: fc.constant("gear" as const),
  item: fc.constantFrom(...WEAPONS.slice(0, 2)),
  way: fc.constant({ op: "reload" }),
});
const steps = fc.array(fc.tuple(fc.oneof(attacks, attacks, reloads), fc.integer({ min: 1, max: 20 })), {
  minLength: 5,
  maxLength: 12,
});

test("after any run of attacks and reloads, a refusal has spent nothing and undo restores the state", () => {
  let played = 0;
  fc.assert(
    fc.property(steps, (run) => {
      const carried = [rounds("pistol", 12), rounds("arrow", 3, "arrows")];
      const world = new World({
        a: { at: [5, 5], ...armed(WEAPONS, carried), classes: [levels("strong", 6)] },
        b: { at: [6, 5], powerLevel: 3, health: 20, opportunities: "always", ...armed(["club"]) },
        c: { at: [8, 5], powerLevel: 3, health: 20 },
      }).fight("b", "a", "c");
      const start = world.state;
      for (const [{ way, ...intent }, d20] of run) {
        const before = world.state;
        if (refusal(() => world.play({ actor: "a", ...intent, ...way }, { d20 })))
          expect(world.state).toEqual(before);
      }
      played += world.log.length;
      for (const card of world.log.toReversed()) card.undo();
      expect(world.state).toEqual(start);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(played).toBeGreaterThan(100);
});
