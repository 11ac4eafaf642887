import type { Picks } from "../../../module/rules/model/powers/choices.ts";
import { describe, expect, test } from "@jest/globals";
import { DEFAULT_VARIABLES } from "../../../module/rules/powers/runtime/variables.ts";
import type { Evolution, Power } from "../../../module/rules/model/powers/power.ts";
import { userScope } from "../../../module/rules/powers/definition/prepared.ts";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { power, type Faces } from "../world.ts";
import { arena, LEVELS, luck, outcomeOf, picksToTry, playThrough, slugsIn } from "./arena.ts";

const LUCKS = [luck(20, 2), luck(20, 17), luck(3, 19)];

/** Plays a power through, and checks that undo takes it all back. */
function outcomeWith(known: Power, picks: Picks, faces: Faces) {
  const world = arena(known);
  const { characters, pieces } = world.state;
  expect([picks, playThrough(world, known, picks, faces)]).toEqual([picks, undefined]);
  const outcome = outcomeOf(Object.assign(arena(known), { log: world.log }), known, picks);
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
      ...userScope(undefined),
      level: 0,
      ranks: 0,
      dc: 0,
      uses: 0,
      evolutions: 0,
    });

    const names = [...own, ...options, ...reserved];
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  test.each(LEVELS)("is used and undone at %i ranks", (ranks) => {
    const known = power(slug, ranks);
    const bare = power(slug, ranks, { effects: [] });
    const [fortunate, even] = outcomesOf(known);
    expect(fortunate !== outcomeWith(bare, {}, LUCKS[0]) || even !== outcomeWith(bare, {}, LUCKS[1])).toBe(
      true,
    );
  });

  const seen = new Map<string, string>();
  function evolved(ids: string[]) {
    if (!seen.has(ids.join())) seen.set(ids.join(), outcomesOf(power(slug, 10, taking(ids))).join());
    return seen.get(ids.join());
  }

  for (const evolution of learned.evolutions)
    test(`${evolution.name} changes the outcome or is narration`, () => {
      const before = groundwork(learned, evolution);
      const changed = evolved([...before, evolution.id]) !== evolved(before);
      expect(changed || evolution.narration !== "").toBe(true);
    });
});
