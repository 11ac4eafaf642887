import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { sum } from "../../../module/rules/core/parts.ts";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import type { DiceWanted } from "../../../module/rules/engine/row-context.ts";
import { SOURCE_KINDS } from "../../../module/rules/model/gear/energy-source.ts";
import { handlingsOf } from "../../../module/rules/procedures/gear/handling.ts";
import { Bench, box, converter, DAY, device, engine, fetish, HOUR, zap } from "../gear/kit.ts";

const PEOPLE = ["a", "b"];

const GEAR = [
  device({ hitPoints: 30 }),
  device({ id: "relic", hitPoints: 40, powers: [] }),
  engine({ fuel: 18 }),
  box({ count: 2 }),
  box({ id: "plan", planned: true }),
  converter(),
  fetish(),
];

const gearIn = (world: Bench) =>
  PEOPLE.flatMap((who) => world.get(who).gear ?? []).filter(({ planned }) => !planned);

/** The most energy that all there is could still yield, at the best rate of each source. */
const potential = (world: Bench) =>
  sum(PEOPLE.map((who) => world.counters(who).health + 4 * world.counters(who).hitPoints)) +
  sum(
    gearIn(world).map(
      ({ count, fuel, stored, drained }) => 4 * count + (4 * fuel) / 6 + stored - drained / 4,
    ),
  );

/** Energy spent on the uses that stand, less that in the fuel and the boxes that were paid for. */
function outlay(world: Bench) {
  const worth: Record<string, number> = { used: 4, refuels: (-4 * HOUR) / 6, bought: -24, made: -24 };
  const rows = world.log.flatMap(({ card }) => card.rows).filter(({ state }) => state === "applied");
  return sum(
    rows.flatMap(({ lines }) => lines).map((line) => (line.t === "note" ? (worth[line.key] ?? 0) : 0)),
  );
}

function act(world: Bench, seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(options: readonly T[]) => options[below(options.length)];
  const dice = ({ count, faces }: DiceWanted) => Array.from({ length: count }, () => 1 + below(faces));
  const [actor, other] = pick([PEOPLE, PEOPLE, PEOPLE, PEOPLE.toReversed()]);
  const { gear = [], build } = world.get(actor);
  const use = () => {
    const kind = pick([...SOURCE_KINDS, "engine", "charge", "stored"] as const);
    const card = world.use(
      actor,
      pick(build.powers).id,
      { source: { kind, donor: other, forced: pick([true, false]) } },
      dice,
    );
    return card.row("open").question ? card.answer("give", dice) : card;
  };
  const handle = () => {
    const item = pick(gear.length ? gear : GEAR);
    const op = pick(handlingsOf(item));
    const to = op === "wear" ? "chest" : pick(gear)?.id;
    const card = world.handle(
      op,
      item.id,
      { actor, targets: [other], to, amount: "4", life: pick([true, false]) },
      dice,
    );
    return op === "draw" ? card.answer("give", dice) : card;
  };
  const undo = () => pick(world.log)?.undo();
  const reroll = () => {
    const card = world.log.length ? pick(world.log) : undefined;
    const option = card && pick(card.options);
    return option && card.choose(option.name, pick(option.values), dice);
  };
  const pass = () => (world.combat ? world.turn(dice) : world.skip(pick([1, 6, DAY]), dice));
  const fight = () => void (world.combat ? (world.combat = undefined) : world.fight(...PEOPLE));
  return orRefusal<unknown>(pick([use, use, use, use, handle, handle, undo, undo, reroll, pass, fight]));
}

test("no payments, handling, time and undos make energy from nothing or take anything below zero", () => {
  const seen = new Set<string>();
  const conserves = (seeds: number[]) => {
    const person = { powers: [zap({ specialEffect: "arcane" })], health: 40, wealth: 8, heroPoints: 3 };
    const world = new Bench(GEAR, person, person);
    const start = potential(world);
    for (const seed of seeds) {
      const result = act(world, seed);
      if (result instanceof Refusal) seen.add(result.reason.key);
      expect(potential(world) + outlay(world)).toBeLessThanOrEqual(start + 1e-6);
      const amounts = [
        ...PEOPLE.flatMap((who) => Object.values(world.counters(who))),
        ...gearIn(world).flatMap(({ count, fuel, stored, damage, drained }) => [
          count,
          fuel,
          stored,
          damage,
          drained,
        ]),
      ];
      expect(amounts.filter((amount) => !Number.isInteger(amount) || amount < 0)).toEqual([]);
    }
    for (const key of world.log.flatMap(({ notes }) => notes)) seen.add(key);
  };
  const story = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 50, size: "max" });
  fc.assert(fc.property(story, conserves), { seed: 5, numRuns: 150 });
  const met =
    "paid.engine paid.charge paid.stored paid.fetish drainsItem sorcery stores hands bought refuels bursts noFuel spentSince";
  expect([...seen]).toEqual(expect.arrayContaining(met.split(" ")));
});
