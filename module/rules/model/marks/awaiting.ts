import { effectsInForce } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import { derivedFromStats } from "../characters/derived.ts";
import type { PowerEvent } from "./triggers.ts";

const eventsAwaited = derivedFromStats((bearer) => {
  const events: PowerEvent[] = [];
  for (const { triggers = [] } of effectsInForce(bearer)) for (const { on } of triggers) events.push(on);
  return events;
});

/** Whether any trigger on a character waits for an event, so that it is worth describing. */
export const awaits = (bearer: StatSource | undefined, event: PowerEvent): boolean =>
  bearer !== undefined && eventsAwaited(bearer).includes(event);

export const hasTriggers = (bearer: StatSource): boolean => eventsAwaited(bearer).length > 0;
