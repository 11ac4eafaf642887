import { BEFORE_TURNS, type CharacterTime, TIE_STEP } from "../rules/model/time/moment.ts";
import {
  combatTimes,
  type Timekeeping,
  type TimeReading,
  type Tracker,
  worldTimeOf,
} from "../rules/model/time/timekeeping.ts";
import { SYSTEM } from "../system.ts";
import { idOfToken } from "./identity.ts";

const UNROLLED = -5000;

/** Each turn's place in the round. It follows initiative, so it holds when others join or leave. */
function ordersOf({ turns }: Combat.Implementation): number[] {
  let ties = 0;
  return turns.map(({ initiative }, index) => {
    ties = initiative === turns[index - 1]?.initiative ? ties + 1 : 0;
    return -(initiative ?? UNROLLED) + ties * TIE_STEP;
  });
}

/** Nobody, once its token has gone. Foundry would fall back on the base actor. */
export function idOfCombatant({ tokenId, token, actorId }: Combatant.Implementation): string | undefined {
  if (tokenId) return token ? idOfToken(token) : undefined;
  return game.actors.get(actorId ?? "")?.uuid;
}

function trackerOf(combat: Combat.Implementation): Tracker {
  const orders = ordersOf(combat);
  return {
    id: combat.id ?? "",
    round: combat.round,
    current: combat.turns[combat.turn ?? -1]?.id ?? undefined,
    place: orders[combat.turn ?? -1] ?? BEFORE_TURNS,
    combatants: combat.turns.flatMap(({ id }) => id ?? []),
    startedAt: combat.getFlag(SYSTEM, "startedAt"),
    turns: combat.turns.flatMap((combatant, index) => {
      const who = idOfCombatant(combatant);
      return who ? { who, order: orders[index] ?? 0 } : [];
    }),
  };
}

export const readTime = (): TimeReading => ({
  worldTime: game.time.worldTime,
  trackers: game.combats.filter(({ started }) => started).map(trackerOf),
});

export const storedTimekeeping = (): Timekeeping => game.settings.get(SYSTEM, "timekeeping") as Timekeeping;

export const worldClock = (): CharacterTime => worldTimeOf(storedTimekeeping(), game.time.worldTime);

/** The times of all who follow a combat, by character. */
export const combatClocks = (): Map<string, CharacterTime> => combatTimes(storedTimekeeping(), readTime());

export const combatFollowedBy = (who: string): Combat.Implementation | undefined =>
  game.combats.find(({ id }) => storedTimekeeping().combats[id]?.followers.includes(who) ?? false);
