import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { orRefusal } from "../../../module/rules/core/refusal.ts";
import { CLOCK } from "../../../module/rules/engine/snapshot.ts";
import { COMBAT_ACTION_IDS, combatActionOf } from "../../../module/rules/procedures/combat/actions/table.ts";
import { chance } from "../chance.ts";
import { corner } from "../grid.ts";
import { armed, rounds } from "../weapons/arms.ts";
import { levels, power, type Sketch, weapon, World } from "../world.ts";

import { act } from "./acting.ts";

const CAST = ["ann", "bob", "cy", "dan"];
const ARMS = ["chain", "knife", "pistol", "assault-rifle", "fragmentation-grenade"];

function newFight(isWrestling: boolean) {
  const fighter = (at: [number, number], more: Sketch): Sketch => ({
    ...{ at, health: 80, heroPoints: 2, classes: [levels("strong", 6)], skills: { acrobatics: 5 } },
    ...{
      powers: [power("bolt", 4)],
      ...armed(
        ARMS,
        ARMS.map((slug) => rounds(weapon(slug).ammunition, 40, `${slug}-rounds`)),
      ),
      ...more,
    },
  });
  const world = new World(
    {
      ann: fighter([4, 4], {}),
      bob: fighter([5, 4], { powerLevel: 6, opportunities: "always" }),
      cy: fighter([5, 5], { size: "large" }),
      dan: fighter([4, 9], { powerLevel: 6 }),
    },
    { walls: [[8, 0, 8, 12]] },
  ).fight(...CAST);
  // The last two are tied.
  CAST.forEach((who, place) => world.dials.set(who, Math.max(10, 20 - 5 * place)));
  world.rounds(1);
  const wins = { "open-attack": 1, attack: 19, grapple: 20, grappleResisted: 1 };
  if (isWrestling) {
    for (const who of ["ann", "cy"]) act(world, who, "grapple", "bob", {}, wins);
    act(world, "bob", "pin", "cy", {}, wins);
  }
  return world;
}

/** This fight has no objects in it. */
const PLAYED = COMBAT_ACTION_IDS.filter((id) => !["breakObject", "throwObject", "grabDropped"].includes(id));

/** Plays one random thing. What no card records, a drag or a new turn, comes with its own way back. */
function step(world: World, seed: number): (() => void) | undefined {
  const { pick, dice } = chance(seed);
  const { order, turns } = world.combat!;
  const up = order[turns % order.length];
  const actor = pick([up, pick(CAST)]);
  const targets = [pick(CAST.filter((who) => who !== actor))];
  const play = (intent: object) => void orRefusal(() => world.play({ actor, targets, ...intent }, dice));

  const combatAction = () => {
    const character = world.get(actor);
    const listed = PLAYED.filter((id) => combatActionOf(id).isListed?.(character) ?? true);
    const rare = listed.filter(
      (id) => combatActionOf(id).group === "grapple" || combatActionOf(id).group === "timing",
    );
    const waiting = listed.filter((id) => id === "actNow" || id === "takeReadied");
    const action = pick([
      ...listed,
      ...rare,
      ...rare,
      ...waiting,
      ...waiting,
      "charge",
      "charge",
      "delay",
      "grapple",
    ]);
    const options = (combatActionOf(action).options ?? []).map((option) => {
      const values =
        option.type === "choice" ? option.choices(character).map(([value]) => value) : [true, false];
      return [option.name, pick([undefined, undefined, pick<unknown>(values)])];
    });
    return play({ type: "combatAction", action, options: Object.fromEntries(options) });
  };
  const attack = () =>
    play({
      type: "attack",
      item: pick([...ARMS, "unarmed"]),
      ...pick([{}, { full: true }, { offHand: "knife" }, { autofire: true }]),
    });
  const drag = () => {
    const piece = world.pieces.get(up)!;
    const [x, y] = world.square(up);
    const to = { ...piece, ...corner(x + pick([-2, -1, 0, 1]), y + pick([-1, 0, 1, 2])) };
    world.pieces.set(up, to);
    play({ type: "move", actor: up, targets: [], way: [piece, to] });
    return () => world.pieces.set(up, piece);
  };
  const nextTurn = () => {
    const [combat, time] = [{ ...world.combat! }, world.time];
    world.turn(dice);
    return () => {
      world.combat = combat;
      world.dials.set(CLOCK, time);
    };
  };

  const cards = world.log.length;
  const putBack = pick([
    ...Array<typeof combatAction>(7).fill(combatAction),
    ...[attack, attack, drag, nextTurn, nextTurn],
    () => play({ type: "power", item: "bolt" }),
    () => play({ type: "gear", op: "reload", item: pick(["pistol", "assault-rifle"]) }),
  ])();

  // Every question is answered, and now and then a hero point is spent.
  const card = world.log.at(cards);
  for (let left = 30; card && left > 0; left -= 1) {
    const option =
      card.options.find(({ revises }) => !revises) ?? (pick([0, 0, 0, 1]) ? pick(card.options) : undefined);
    if (!option) break;
    orRefusal(() => card.choose(option.name, pick(option.values), dice));
  }
  return putBack;
}

test("undoing any sequence of combat actions, last first, restores the fight with nothing skipped", () => {
  const seen = new Set<string>();
  const restores = (isWrestling: boolean, seeds: number[]) => {
    const world = newFight(isWrestling);
    const start = { state: world.state, combat: { ...world.combat } };
    const steps = seeds.map((seed) => {
      const cards = world.log.length;
      return { putBack: step(world, seed), cards: world.log.slice(cards) };
    });
    for (const { putBack, cards } of steps.toReversed()) {
      for (const played of cards.toReversed()) {
        const { intent } = played.card;
        seen.add("action" in intent ? intent.action : intent.type);
        for (const note of played.notes) seen.add(note);
        expect(played.undo().card.rows.flatMap(({ skipped = [] }) => skipped)).toEqual([]);
      }
      putBack?.();
    }
    expect({ state: world.state, combat: world.combat }).toEqual(start);
  };
  const stories = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 25, size: "max" });
  fc.assert(fc.property(fc.boolean(), stories, restores), { seed: 15, numRuns: 100 });

  const reached = [...PLAYED, "attack", "move", "gear", "takesOpportunity", "nthAttack", "escapesGrapple"];
  expect(reached.filter((what) => !seen.has(what))).toEqual([]);
});
