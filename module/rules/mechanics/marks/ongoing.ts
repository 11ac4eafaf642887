import { runningOf } from "../../model/characters/boosts.ts";
import { remember } from "../../engine/history.ts";
import { MINUTE, ROUND } from "../../core/measures.ts";
import { patched } from "../../engine/apply.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { inRounds } from "../../model/time/moment.ts";
import { isRunning, type Mark, type RunningMark, stacksOf } from "../../model/marks/mark.ts";

export const cooling = (power: string): string => `cooling:${power}`;

export const runningOn = (play: Play, who: string): readonly RunningMark[] => runningOf(play.get(who));

function addMark<M extends Mark>(play: Play, who: string, fields: Omit<M, "id">, stacks = 1): M {
  const mark = patched({ id: play.stage.newId() } as M, fields);
  play.change(who, { t: "mark", mark, by: stacks });
  return mark;
}

/** Takes a mark away with none of the consequences of its ending. */
export function removeMark(play: Play, who: string, mark: Mark, stacks = stacksOf(mark)): boolean {
  return play.change(who, { t: "mark", mark, by: -stacks }) !== undefined;
}

export const start = (play: Play, who: string, fields: Omit<RunningMark, "id">): RunningMark =>
  addMark<RunningMark>(play, who, fields);

export function startForARound(play: Play, who: string, fields: Omit<RunningMark, "id" | "ends">): void {
  start(play, who, { ...fields, ends: inRounds(play.get(who), 1) });
}

/** The marks that hang on one, each with its bearer. */
function tiedTo({ stage: { table } }: Play, who: string, mark: RunningMark): [string, Mark][] {
  const around = mark.zone ? (table.map?.pieces.map((piece) => piece.who) ?? []) : [];
  const hangs = (held: Mark): boolean =>
    held.anchor === mark.id || (isRunning(held) && held.inside?.zone === mark.id);
  return [...new Set([who, ...(mark.bearers ?? []), ...around])].flatMap(
    (bearer) =>
      table
        .character(bearer)
        ?.marks.filter(hangs)
        .map((held): [string, Mark] => [bearer, held]) ?? [],
  );
}

/** Takes a mark away with all that hangs on it, but without the consequences of its own ending. */
export function dissolve(play: Play, who: string, mark: RunningMark): boolean {
  if (!removeMark(play, who, mark)) return false;
  for (const [bearer, tied] of tiedTo(play, who, mark)) {
    if (isRunning(tied)) end(play, bearer, tied);
    else removeMark(play, bearer, tied);
  }
  return true;
}

export function end(play: Play, who: string, { id }: RunningMark): void {
  const mark = play.stage.table.character(who) && runningOn(play, who).find((held) => held.id === id);
  if (!mark) return;
  if (mark.linger) {
    const ends = inRounds(play.get(who), mark.linger);
    play.note(who, "lingers", { power: mark.cause, seconds: mark.linger * ROUND });
    play.edit(who, mark, { ends, linger: null, upkeep: null, concentration: null, next: null });
    return;
  }
  dissolve(play, who, mark);
  for (const step of play.stage.rules.onEnd) step.run(play, who, mark);
}

/** Ends a kept-up power that has nobody left in its hold and, unless it was thrown off, nothing else to do. */
export function letGo(play: Play, who: string, id: string, thrownOff: boolean): void {
  const mark = play.stage.table.character(who) && runningOn(play, who).find((held) => held.id === id);
  if (!mark?.bearers || mark.wild) return;
  const hasMore = Boolean(mark.pool ?? mark.triggers) && !(thrownOff && mark.concentration);
  const idle = !hasMore && !(mark.boosts ?? mark.zone ?? mark.grants);
  if (idle && tiedTo(play, who, mark).every(([bearer]) => bearer === who)) end(play, who, mark);
}

export const letGoAtEnd: Step<[string, RunningMark]> = {
  name: "upkeep",
  run(play, _who, { maker, anchor }) {
    if (maker && anchor) letGo(play, maker, anchor, true);
  },
};

/** Concentrating on one power leaves no attention for an attack, a skill or another power. */
export function checkNotConcentrating(play: Play, who: string, except?: string): void {
  const held = runningOn(play, who).find(({ concentration, power }) => concentration && power?.id !== except);
  if (held) play.forbid("concentrating", { name: play.nameOf(who), power: held.cause });
}

/** Ends a power whose pool was emptied or broken through. */
export function collapse(play: Play, who: string, mark: RunningMark): void {
  end(play, who, mark);
  if (!mark.power || !mark.pool?.cooldown) return;
  const ready = inRounds(play.get(who), mark.pool.cooldown);
  remember(play, who, { what: cooling(mark.power.id), ready, until: ready[0] + MINUTE });
}
