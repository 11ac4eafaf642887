import { sum } from "../../core/parts.ts";
import { addHistory } from "../../engine/history.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import type { Character, HistoryEntry } from "../../model/characters/character.ts";
import { poundsCarried } from "../../model/gear/load.ts";
import { centreOf, type Point } from "../../model/map/map.ts";

/** A spot this near to a memorized place is at it. */
const PLACE_FEET = 30;
const PLACE = "place:";

const placesOf = ({ deeds }: Character): HistoryEntry[] => deeds.filter(({ what }) => what.startsWith(PLACE));

function placeAt(ctx: RowContext, who: string, spot: Point | undefined): HistoryEntry | undefined {
  const { map } = ctx.state;
  return placesOf(ctx.get(who)).find(
    ({ what, at }) =>
      map && spot && at && what === PLACE + (map.id ?? "") && map.measure(at, spot) <= PLACE_FEET,
  );
}

/** Remembers where a character stands. Past `most` places, the oldest is forgotten. */
export function memorizePlace(ctx: RowContext, who: string, most: number): void {
  const [here] = ctx.state.tokensOf(who).map(centreOf);
  if (!here) return;
  // Entries of one moment are told apart by their points, so each place gets a serial number.
  const points = 1 + Math.max(0, ...placesOf(ctx.get(who)).map((place) => place.points ?? 0));
  if (!placeAt(ctx, who, here))
    addHistory(ctx, who, { what: PLACE + (ctx.state.map?.id ?? ""), points, at: { x: here.x, y: here.y } });
  const forgotten = placesOf(ctx.get(who)).slice(0, -Math.max(1, most));
  for (const deed of forgotten) ctx.change(who, { t: "deed", deed, by: -1 });
  if (forgotten.length) ctx.note(who, "placeForgotten");
}

/** The allies who are next to a character, and could be taken along. */
export const companyOf = (ctx: RowContext, who: string): string[] =>
  [...new Set(ctx.state.map?.tokens.map((token) => token.who))].filter((other) => {
    const gap = other !== who && areAllies(ctx, who, other) ? gapBetween(ctx, who, other) : undefined;
    return gap?.close && gap.clear && !ctx.get(other).build.construct;
  });

/** What formulas may know about a journey to a spot: whether it is memorized, and what the user's company weighs. */
export const journeyVariables = (ctx: RowContext, user: string, spot: Point | undefined): Facts => ({
  knownspot: Number(placeAt(ctx, user, spot) !== undefined),
  companyweight: sum(
    companyOf(ctx, user).map((who) => ctx.get(who).build.weight + poundsCarried(ctx.get(who))),
  ),
});
