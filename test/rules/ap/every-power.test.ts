import { describe, expect, test } from "@jest/globals";
import { apPriceOf } from "../../../module/rules/powers/ap/price.ts";
import { UNHELD_VARIABLES } from "../../../module/rules/powers/definition/user-variables.ts";
import { DEFAULT_VARIABLES } from "../../../module/rules/powers/runtime/variables.ts";
import { arena, outcomeOf, picksToTry, playThrough, slugsIn } from "../powers/arena.ts";
import { type Faces, power } from "../world.ts";
import { taking } from "./cast.ts";

/** The user's dice are high, and nobody else's. */
const LUCKY: Faces = ({ count, faces, roller }) =>
  Array.from({ length: count }, (_, index) =>
    roller === "user" || faces === 20 ? faces - 1 - index : 2 + index,
  );

// Bestow needs a list of gifts, and has tests of its own.
describe.each(slugsIn("ap-powers").filter((slug) => slug !== "bestow"))("%s", (slug) => {
  const { evolutions, choices } = power(slug, 1);
  const everything = { taken: Object.fromEntries(evolutions.map(({ id }) => [id, 1])) };

  test("names nothing that formulas already know", () => {
    const own = [...evolutions, ...choices, ...choices.flatMap(({ options }) => options)].map(({ id }) =>
      id.toLowerCase(),
    );
    // Damage Capacity quotes its sphere, so that option has to bear the sphere's name.
    const taken = Object.keys({ ...DEFAULT_VARIABLES, ...UNHELD_VARIABLES, aps: 0, bought: 0 }).filter(
      (name) => name !== "physical",
    );
    expect(own.filter((name, index) => taken.includes(name) || own.indexOf(name) !== index)).toEqual([]);
  });

  test.each([
    [4, {}],
    [12, everything],
    [100, {}],
  ])("does something at %i APs with each option, and all of it is undone", (aps, changes) => {
    const known = power(slug, aps, changes);
    const outcomes = [known, power(slug, aps, { ...changes, effects: [] })].map((tried) =>
      picksToTry(arena(known), known).map((picks) => {
        const world = arena(tried);
        const { characters, pieces } = world.state;
        const user = world.get("user");
        const refused = playThrough(world, tried, picks, LUCKY);
        const outcome = outcomeOf(world, tried, picks, user);
        for (const card of world.log.toReversed()) card.undo();
        expect([picks, tried === known && refused]).toEqual([picks, tried === known && undefined]);
        expect(world.state).toMatchObject({ characters, pieces });
        return outcome;
      }),
    );
    expect(outcomes[0]).not.toEqual(outcomes[1]);
    expect(apPriceOf(undefined, known)?.total).toBeGreaterThan(aps);
  });
});

test.each(slugsIn("ap-powers").filter((slug) => power(slug, 1).evolutions.length))(
  "each bonus and limitation of %s changes its price the right way",
  (slug) => {
    const needs: Record<string, string> = {
      supernatural: "mysticLink",
      plentiful: "consumable",
      scarce: "consumable",
    };
    // A Factor Cost of 1 cannot fall.
    const price = (...ids: string[]) =>
      apPriceOf(undefined, power(slug, 10, { factorCost: "8", ...taking(...ids) }))!.total;
    for (const { id, kind } of power(slug, 1).evolutions) {
      const first = needs[id] ? [needs[id]] : [];
      const wanted = id === "consumable" ? 0 : kind === "bonus" ? 1 : -1;
      expect([id, Math.sign(price(...first, id) - price(...first))]).toEqual([id, wanted]);
    }
  },
);
