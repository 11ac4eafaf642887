import { ROUND } from "../rules/core/measures.ts";
import { AFTER_TURNS, BEFORE_TURNS, type CharacterTime, TIE_STEP } from "../rules/model/time/moment.ts";
import { SYSTEM } from "../system.ts";
import { idOf } from "./identity.ts";

const UNROLLED = -5000;

export const worldClock = (): CharacterTime => ({ now: [game.time.worldTime, AFTER_TURNS] });

/** Each turn's place in the round. It follows initiative, so it holds when others join or leave. */
function ordersOf({ turns }: Combat.Implementation): number[] {
  let ties = 0;
  return turns.map(({ initiative }, index) => {
    ties = initiative === turns[index - 1]?.initiative ? ties + 1 : 0;
    return -(initiative ?? UNROLLED) + ties * TIE_STEP;
  });
}

const elapsedIn = ({ round }: Combat.Implementation): number => (round - 1) * ROUND;

/** The time at which a combat's first round began. */
export const startOf = (combat: Combat.Implementation): number =>
  combat.getFlag(SYSTEM, "startedAt") ?? game.time.worldTime - elapsedIn(combat);

/** The clocks of all who are in a combat that has begun, by character. */
export function combatClocks(): Map<string, CharacterTime> {
  const clocks = new Map<string, CharacterTime>();
  for (const combat of game.combats.filter(({ started }) => started)) {
    const time = startOf(combat) + elapsedIn(combat);
    const orders = ordersOf(combat);
    const now = [time, orders[combat.turn ?? -1] ?? BEFORE_TURNS] as const;
    const round = `${combat.id.slice(0, 4)}${combat.round}`;
    combat.turns.forEach(({ actor }, index) => {
      const fight = { round, firstRound: combat.round === 1, order: orders[index] ?? 0 };
      if (actor && !clocks.has(idOf(actor))) clocks.set(idOf(actor), { now, fight });
    });
  }
  return clocks;
}
