import { ROUND } from "../../core/measures.ts";
import { literalLabel, sum } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { type Gear, ofType } from "../../model/gear/gear.ts";
import { ENGINE_SIZES, type Location, LOCATIONS } from "../../model/gear/tables.ts";
import { addStock, gearOf, updateGear } from "./updates.ts";

const isWearable = ({ size }: Gear): boolean => Number.isFinite(ENGINE_SIZES[size].slots);

export const slotsTaken = (character: Character, place: Location, except?: string): number =>
  sum(
    ofType(character, "engine").map(({ id, location, size }) =>
      location === place && id !== except ? ENGINE_SIZES[size].slots : 0,
    ),
  );

/** Why an engine does not fit in a place, beside the others that are there. */
export function misfit(character: Character, engine: Gear, place: Location): Reason | undefined {
  const needs = ENGINE_SIZES[engine.size].slots;
  const free = Math.max(0, LOCATIONS[place] - slotsTaken(character, place, engine.id));
  const item = literalLabel(engine.name);
  if (!isWearable(engine)) return { key: "tooBigToWear", slots: { item } };
  return needs > free
    ? { key: "slotsFull", slots: { item, needs, free, place: `location.${place}` } }
    : undefined;
}

export const fuelLeft = ({ fuel, since }: Gear, time: number): number =>
  Math.max(0, fuel - Math.max(0, time - (since ?? time)));

const drawn = (engine: string): string => `drawn:${engine}`;

export const drawnThisRound = ({ deeds, now }: Character, { id }: Gear): number =>
  sum(deeds.map(({ what, time, points = 0 }) => (what === drawn(id) && time === now[0] ? points : 0)));

/** The seconds that an engine takes to give this much. */
const secondsFor = ({ rating }: Gear, energy: number): number => Math.ceil((ROUND * energy) / rating);

export function whyStalled(character: Character, engine: Gear, energy: number): Reason | undefined {
  const slots = { item: literalLabel(engine.name) };
  if (isWearable(engine) && !engine.location) return { key: "notWorn", slots };
  if (engine.location && misfit(character, engine, engine.location))
    return misfit(character, engine, engine.location);
  if (engine.since === null) return { key: "engineOff", slots };
  const left = Math.max(0, engine.rating - drawnThisRound(character, engine));
  if (fuelLeft(engine, character.now[0]) < (secondsFor(engine, Math.min(energy, left)) || 1))
    return { key: "noFuel", slots };
  return energy > left
    ? { key: "overdrawn", slots: { ...slots, energy, left, rating: engine.rating } }
    : undefined;
}

/** Takes off the fuel burnt up to `time`, and leaves the engine running from then, or stopped. */
export function burnFuel(ctx: RowContext, who: string, id: string, time: number, stop = false): void {
  const engine = gearOf(ctx, who, id);
  addStock(ctx, who, id, "fuel", fuelLeft(engine, time) - engine.fuel);
  if (engine.since !== null) updateGear(ctx, who, id, { since: stop ? null : Math.max(time, engine.since) });
}

/**
 * A draw burns its share of the round's fuel in advance, so that none is had by stopping the engine or the clock.
 * Outside combat each action has a round to itself, and only upkeep counts against the output.
 */
export function drawOn(ctx: RowContext, who: string, engine: Gear, points: number, isUpkeep: boolean): void {
  const { now, fight } = ctx.get(who);
  burnFuel(ctx, who, engine.id, Math.max(now[0], engine.since ?? 0) + secondsFor(engine, points));
  if (fight ?? isUpkeep) addHistory(ctx, who, { what: drawn(engine.id), points, until: now[0] + ROUND });
}
