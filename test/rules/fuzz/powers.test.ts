import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import { withItemFields } from "../../../module/rules/model/powers/reading.ts";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { hero } from "../ap/cast.ts";
import { arena } from "../powers/arena.ts";
import { type Faces, homebrew, spot, type Played, World } from "../world.ts";
import { gifts, powerData } from "./arbitraries.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** The user hits and nobody saves. The Action Table's d10s differ, since doubles are rolled again. */
const FACES: Faces = ({ count, faces, roller }) =>
  Array.from({ length: count }, (_, index) =>
    faces === 20 ? (roller === "user" ? 18 : 3) : faces - (index % faces),
  );

/** Plays an action and answers what it asks. A refusal must leave the world as it was. */
function attempt(world: World, action: () => Played | undefined) {
  const before = world.state;
  const played = orRefusal(action);
  if (played instanceof Refusal) return void expect(world.state).toEqual(before);
  for (let asked = 0; asked < 5 && played?.card.rows.some(({ question }) => question); asked += 1)
    orRefusal(() => played.answer(played.options.find(({ revises }) => !revises)!.values[0], FACES));
  return played;
}

/** Uses a power, sets off what it leaves behind, and takes it all back. True if the use went through. */
function playOut(data: Record<string, unknown>) {
  const known = withItemFields(
    String(data.type),
    homebrew("fuzzed", { ...data, picked: Object.create(null) }),
    data,
  );
  const fault = powerError(known);
  const world = arena(known);
  const { characters, pieces } = world.state;
  const area = known.shape === "none" ? undefined : spot(11, 10);
  const used = attempt(world, () => world.use("user", "fuzzed", { targets: ["foe"], area }, FACES));
  if (fault) expect(used).toBeUndefined();
  attempt(world, () => world.use("foe", "ray", { targets: ["user"] }, FACES));
  attempt(world, () => world.attack("ally", "foe", {}, FACES));
  for (const actor of ["user", "foe"])
    for (const { mark, index } of world.actions(actor))
      attempt(world, () => world.play({ type: "direct", actor, mark, index, targets: ["ally"] }, FACES));
  for (const seconds of [6, 3600]) orRefusal(() => world.skip(seconds, FACES));

  // A number that is not finite is stored as null.
  const stored = JSON.stringify([world.state, world.log.map(({ card }) => card.rows)]);
  expect(stored).not.toMatch(
    /"(by|amount|total|value|x|y|dx|dy|elevation|dc|capacity|health|hitPoints)":null/,
  );
  for (const { counters } of world.state.characters)
    expect(Object.values(counters).filter((value) => !Number.isInteger(value) || value < 0)).toEqual([]);
  for (const card of world.log.toReversed()) card.undo();
  expect(world.state).toMatchObject({ characters, pieces });
  return used !== undefined;
}

test.each([
  ["that the editor can make", false, RUNS / 4],
  ["with junk in its effects", true, RUNS / 10],
])("any power %s is played and undone, or refused", (_, wild, leastUsed) => {
  let used = 0;
  const holds = (data: Record<string, unknown>) => void (used += Number(playOut(data)));
  fc.assert(fc.property(powerData(wild), holds), { seed: SEED, numRuns: RUNS });
  expect(used).toBeGreaterThan(leastUsed);
});

test("any gift is refused, or leaves its recipient able to play and is undone", () => {
  let given = 0;
  const holds = (gift: object) => {
    const giver = hero({ bestow: 5 }, {}, { apPoints: 1000, at: [0, 0] });
    const world = new World({ giver, user: { at: [1, 0] }, foe: { at: [2, 0] } });
    const { characters } = world.state;
    const terms = { targets: ["user"], gifts: [gift as never] };
    given += Number(attempt(world, () => world.use("giver", "bestow", terms, FACES)) !== undefined);
    for (const { id } of world.get("user").build.powers)
      attempt(world, () => world.use("user", id, { targets: ["foe"] }, FACES));
    attempt(world, () => world.attack("foe", "user", {}, FACES));
    for (const card of world.log.toReversed()) card.undo();
    expect(world.state).toMatchObject({ characters });
  };
  fc.assert(fc.property(gifts, holds), { seed: SEED, numRuns: RUNS });
  expect(given).toBeGreaterThan(RUNS / 20);
});
