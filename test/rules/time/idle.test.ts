import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { DAY, HOUR, WEEK } from "../../../module/rules/core/measures.ts";
import { WorkingState } from "../../../module/rules/engine/working-state.ts";
import { earliestPresent, isAheadOfTime } from "../../../module/rules/mechanics/time/ahead.ts";
import { hasAnythingDue } from "../../../module/rules/mechanics/time/due.ts";
import { idleSpanOf, isIdle } from "../../../module/rules/mechanics/time/idle.ts";
import { withOffset } from "../../../module/rules/model/time/moment.ts";
import { power, World } from "../world.ts";

const cast = () =>
  new World({
    hero: { powers: [power("force-field", 4), power("bolt", 4)] },
    foe: { powerLevel: 5, health: 20 },
  });

const EVENTS: readonly ((world: World, who: string) => unknown)[] = [
  (world, who) => world.impose(who, "stunned"),
  (world, who) => world.impose(who, "dazed", { rounds: 50 }),
  (world, who) => world.impose(who, "injured"),
  (world, who) => world.impose(who, "dead"),
  (world, who) => world.harm(who, 30),
  (world, who) => world.set(who, { surgePoints: 2 }),
  (world) => world.running("hero").length || world.marks("hero").length || world.use("hero", "force-field"),
  (world) => world.skip(HOUR),
  (world) => world.skip(2 * DAY),
];

test("nothing falls due for a character while they are said to be idle", () => {
  let idle = 0;
  const events = fc.array(fc.tuple(fc.constantFrom(...EVENTS), fc.constantFrom("hero", "foe")), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(events, (played) => {
      const world = cast();
      for (const [event, who] of played) if (!world.has(who, "dead")) event(world, who);
      world.skip(6);
      const state = new WorkingState(world.inputs().snapshot);
      for (const character of [world.get("hero"), world.get("foe")]) {
        if (hasAnythingDue(state, character)) continue;
        const after = (seconds: number) => ({ ...character, ...withOffset(character, seconds) });
        for (const seconds of [0, 6, 48, 60, 290, 300, HOUR, DAY, WEEK - DAY, WEEK, 9 * WEEK]) {
          if (!isIdle(idleSpanOf(character), character.now[0], seconds)) continue;
          idle += 1;
          expect(hasAnythingDue(state, after(seconds), seconds)).toBe(false);
        }
        const earliest = earliestPresent(character, character.deeds);
        if (earliest > -Infinity) expect(isAheadOfTime(after(earliest - character.now[0]))).toBe(false);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
  expect(idle).toBeGreaterThan(200);
});

test("a stunned foe is idle until the round before their recovery check, a minute on", () => {
  const world = cast();
  world.impose("foe", "stunned");
  const span = idleSpanOf(world.get("foe"));
  expect([48, 54, 60].map((seconds) => isIdle(span, 0, seconds))).toEqual([true, false, false]);
  expect(isIdle(span, -6)).toBe(false);
});
