import { dataOf } from "../data/actors.ts";
import { healsItself } from "../rules/mechanics/creatures/healing.ts";
import { needsWatching } from "../rules/mechanics/time/due.ts";
import { isCondition } from "../rules/model/marks/mark.ts";
import { deletedCharacters } from "./deleted.ts";
import { allTokens, storedMarkers, type StoredState, storedStateOf } from "./stored-state.ts";

export interface Watched extends StoredState {
  readonly who: string;
}

/** A hero's practice lapses, and surge points bleed off, with no mark to show for it. */
function mayHaveSomethingDue(
  { marks, copied }: StoredState,
  sheet: {
    isHero: boolean;
    isMending: boolean;
    hitPoints?: number | null;
    surgePoints?: number | null;
    summoned: boolean;
  },
): boolean {
  const isDead = marks.some((mark) => isCondition(mark) && mark.condition === "dead");
  if (copied.length || sheet.summoned || marks.some((mark) => needsWatching(mark, isDead))) return true;
  return !isDead && (sheet.isHero || sheet.isMending || sheet.hitPoints === 0 || Boolean(sheet.surgePoints));
}

const isHero = ({ type }: { type: string }): boolean => type === "character";

/** Everyone in the world who may have something due, with their marks. No token has to build its actor for this. */
export function watchlist(): Watched[] {
  const watched: Watched[] = [];
  for (const actor of game.actors) {
    const data = dataOf(actor);
    if (!data) continue;
    const state = storedMarkers(actor.uuid, actor._source.effects as Parameters<typeof storedMarkers>[1]);
    const { hitPoints, surgePoints } = data;
    const sheet = {
      isHero: isHero(actor),
      isMending: healsItself(data.creature),
      hitPoints: hitPoints.value,
      surgePoints: surgePoints.value,
      summoned: false,
    };
    if (mayHaveSomethingDue(state, sheet)) watched.push({ who: actor.uuid, ...state });
  }
  for (const token of allTokens()) {
    const base = token.actorLink ? undefined : game.actors.get(token.actorId ?? "");
    const data = dataOf(base);
    if (!base || !data) continue;
    const { system, ...state } = storedStateOf(token);
    const sheet = {
      isHero: isHero(base),
      isMending:
        healsItself({ ...data.creature, ...system.creature }) && Boolean(system.health ?? system.hitPoints),
      hitPoints: system.hitPoints?.value,
      surgePoints: system.surgePoints?.value ?? data.surgePoints.value,
      summoned: Boolean(system.summoned),
    };
    if (mayHaveSomethingDue(state, sheet)) watched.push({ who: token.uuid, ...state });
  }
  for (const { id, marks } of deletedCharacters())
    watched.push({ who: id, marks: [...marks], copied: [], unsigned: [] });
  return watched;
}
