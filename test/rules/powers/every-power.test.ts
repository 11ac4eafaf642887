import { describe, expect, test } from "@jest/globals";
import type { Picks } from "../../../module/rules/model/powers/choices.ts";
import type { Evolution, Power } from "../../../module/rules/model/powers/power.ts";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { UNHELD_VARIABLES } from "../../../module/rules/powers/definition/user-variables.ts";
import { DEFAULT_VARIABLES } from "../../../module/rules/powers/runtime/variables.ts";
import { power, type Faces } from "../world.ts";
import { arena, LEVELS, luck, outcomeOf, picksToTry, playThrough, slugsIn } from "./arena.ts";

const LUCKS = [luck(20, 2), luck(19, 17), luck(3, 19)];

/** What an evolution needs beside it to have anything to work on, though it can be bought alone. */
const COMPANIONS: Record<string, Record<string, string[]>> = {
  barrier: { sealed: ["bubble"] },
  // The play-through wounds a lone sleeper awake before it can stir.
  sleep: { deep: ["wide"] },
};

/** One shows only while its user sleeps, and the other only in the power's cost. Each has a test of its own. */
const TESTED_APART = ["contingency.deep", "flight.limitationRemoved"];

/** Plays a power through, and checks that undo takes it all back. */
function outcomeWith(known: Power, picks: Picks, faces: Faces) {
  const world = arena(known);
  const { characters, pieces } = world.state;
  const user = world.get("user");
  expect([picks, playThrough(world, known, picks, faces)]).toEqual([picks, undefined]);
  const outcome = outcomeOf(world, known, picks, user);
  for (const card of world.log.toReversed()) card.undo();
  expect(world.state).toMatchObject({ characters, pieces });
  return outcome;
}

/** The usual use with each run of luck, and then each other option with the best. */
const outcomesOf = (known: Power) =>
  picksToTry(arena(known), known).flatMap((picks, variant) =>
    LUCKS.slice(0, variant ? 1 : undefined).map((faces) => outcomeWith(known, picks, faces)),
  );

/** The evolutions that one builds on. */
function groundwork({ evolutions }: Power, { requires }: Evolution): string[] {
  const named = evolutions.filter(({ id }) => new RegExp(`(?<![!\\w(])${id}\\b`, "i").test(requires));
  return named.flatMap((one) => [one.id, ...groundwork({ evolutions } as Power, one)]);
}

const taking = (ids: string[]) => ({ taken: Object.fromEntries(ids.map((id) => [id, 1])) });

describe.each([...slugsIn("powers"), ...slugsIn("telepathy")])("%s", (slug) => {
  const learned = power(slug, 10);

  test("has sound data, and names that clash with nothing", () => {
    expect(powerError(learned)).toBeUndefined();
    const own = [...learned.evolutions, ...learned.choices].map(({ id }) => id.toLowerCase());
    const options = new Set(
      learned.choices.flatMap((choice) => choice.options.map(({ id }) => id.toLowerCase())),
    );
    const reserved = Object.keys({
      ...DEFAULT_VARIABLES,
      ...UNHELD_VARIABLES,
      level: 0,
      ranks: 0,
      dc: 0,
      uses: 0,
      evolutions: 0,
    });

    const names = [...own, ...options, ...reserved];
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  const seen = new Map<string, string[]>();
  function outcomesAt(ranks: number, ids: string[] = []) {
    const key = [ranks, ...ids].join();
    if (!seen.has(key)) seen.set(key, outcomesOf(power(slug, ranks, taking(ids))));
    return seen.get(key)!;
  }

  test.each(LEVELS)("is used and undone at %i ranks", (ranks) => {
    const bare = power(slug, ranks, { effects: [] });
    const [fortunate, even] = outcomesAt(ranks);
    expect(fortunate !== outcomeWith(bare, {}, LUCKS[0]) || even !== outcomeWith(bare, {}, LUCKS[1])).toBe(
      true,
    );
  });

  for (const evolution of learned.evolutions) {
    if (TESTED_APART.includes(`${slug}.${evolution.id}`)) continue;
    test(`${evolution.name} changes the outcome`, () => {
      const before = [...groundwork(learned, evolution), ...(COMPANIONS[slug]?.[evolution.id] ?? [])];
      const changed = outcomesAt(10, [...before, evolution.id]).join() !== outcomesAt(10, before).join();
      expect(changed).toBe(true);
    });
  }
});
