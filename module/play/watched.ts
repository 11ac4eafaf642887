import { dataOf } from "../data/actors.ts";
import { healsItself } from "../rules/mechanics/creatures/healing.ts";
import { earliestPresent } from "../rules/mechanics/time/ahead.ts";
import { needsWatching } from "../rules/mechanics/time/due.ts";
import { type IdleSpan, idleSpanOfMarks, isIdle } from "../rules/mechanics/time/idle.ts";
import { lacksScore } from "../rules/model/creatures/creature.ts";
import { isCondition, isOngoing, type Mark } from "../rules/model/marks/mark.ts";
import type { CharacterTime } from "../rules/model/time/moment.ts";
import { worldClock } from "./clocks.ts";
import { storedMarkers, type StoredState, storedStateOf } from "./stored-state.ts";

/** Someone who may have something due. A change to them replaces the whole entry. */
export interface Watched extends StoredState {
  readonly who: string;
  readonly timeOffset: number;
  /** While this lasts there is no need to look at them. */
  idle?: IdleSpan;
}

/** What can fall due with no mark to show for it: a hero's practice lapses, and surge points bleed off. */
interface Sheet {
  readonly isHero: boolean;
  readonly isMending: boolean;
  readonly hitPoints?: number | null;
  readonly surgePoints?: number | null;
  readonly summoned: boolean;
}

const includesDeath = (marks: readonly Mark[]): boolean =>
  marks.some((mark) => isCondition(mark) && mark.condition === "dead");

function mayHaveSomethingDue({ marks, copied }: StoredState, sheet: Sheet): boolean {
  const isDead = includesDeath(marks);
  if (copied.length || sheet.summoned || marks.some((mark) => needsWatching(mark, isDead))) return true;
  return !isDead && (sheet.isHero || sheet.isMending || sheet.hitPoints === 0 || Boolean(sheet.surgePoints));
}

/** Whether a token's stored marks tell all that can fall due for it, as they do for most who were left behind. */
function marksTellAll({ marks }: StoredState, sheet: Sheet): boolean {
  const isHeld = marks.some((mark) => isCondition(mark) && mark.held === "hitPoints");
  const needsSheet = sheet.isHero || sheet.isMending || sheet.summoned || Boolean(sheet.surgePoints);
  const hasPowerOn = marks.some(
    (mark) => isOngoing(mark) && (mark.power ?? mark.willed ?? mark.upkeep ?? mark.concentration),
  );
  return !needsSheet && !hasPowerOn && (includesDeath(marks) || isHeld === (sheet.hitPoints === 0));
}

const isHero = ({ type }: { type: string }): boolean => type === "character";

export function watchedActor(actor: Actor.Implementation): Watched | undefined {
  const data = dataOf(actor);
  if (!data) return undefined;
  const state = storedMarkers(actor.uuid, actor._source.effects as Parameters<typeof storedMarkers>[1]);
  const sheet = {
    isHero: isHero(actor),
    isMending: healsItself(data.creature),
    hitPoints: data.hitPoints.value,
    surgePoints: data.surgePoints.value,
    summoned: false,
  };
  return mayHaveSomethingDue(state, sheet)
    ? { who: actor.uuid, timeOffset: data.timeOffset, ...state }
    : undefined;
}

/** An unlinked token, from its stored data and its base actor's. */
export function watchedToken(token: TokenDocument.Implementation): Watched | undefined {
  const base = game.actors.get(token.actorId ?? "");
  const data = dataOf(base);
  if (!base || !data) return undefined;
  const { system, ...state } = storedStateOf(token);
  const creature = system.creature ? { ...data.creature, ...system.creature } : data.creature;
  const sheet = {
    isHero: isHero(base),
    isMending: healsItself(creature) && Boolean(system.health ?? system.hitPoints),
    hitPoints: system.hitPoints?.value,
    surgePoints: system.surgePoints?.value ?? data.surgePoints.value,
    summoned: Boolean(system.summoned),
  };
  if (!mayHaveSomethingDue(state, sheet)) return undefined;
  const mayBeDestroyed =
    system.health?.value === 0 && (system.creature !== undefined || lacksScore(data.stats.build, "con"));
  const stats = { build: data.stats.build, marks: state.marks };
  const isPlain = !mayBeDestroyed && marksTellAll(state, sheet);
  return {
    ...{ who: token.uuid, timeOffset: system.timeOffset ?? data.timeOffset, ...state },
    idle: isPlain ? idleSpanOfMarks(state.marks, earliestPresent(stats, system.deeds ?? [])) : undefined,
  };
}

/** Those for whom something may be due now, or within some seconds. */
export function wakingWithin(
  watched: readonly Watched[],
  clocks: ReadonlyMap<string, CharacterTime>,
  seconds = 0,
): Watched[] {
  const world = worldClock();
  return watched.filter(
    ({ who, idle, timeOffset }) => !isIdle(idle, (clocks.get(who) ?? world).now[0] + timeOffset, seconds),
  );
}
