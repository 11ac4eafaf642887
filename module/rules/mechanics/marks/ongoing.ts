import { MINUTE, ROUND } from "../../core/measures.ts";
import { withFields } from "../../engine/apply.ts";
import { addHistory } from "../../engine/history.ts";
import { parentsOf } from "../../engine/mark-index.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { isOngoing, type Mark, type OngoingEffect, stacksOf } from "../../model/marks/mark.ts";
import { inRounds } from "../../model/time/moment.ts";

export const cooldownKey = (power: string): string => `cooling:${power}`;

export const ongoingOn = (ctx: RowContext, who: string): readonly OngoingEffect[] => ongoingOf(ctx.get(who));

function addMark<M extends Mark>(ctx: RowContext, who: string, fields: Omit<M, "id">, stacks = 1): M {
  const mark = withFields({ id: ctx.card.newId() } as M, fields);
  ctx.change(who, { t: "mark", mark, by: stacks });
  return mark;
}

/** Takes a mark away with none of the consequences of its ending. */
export function removeMark(ctx: RowContext, who: string, mark: Mark, stacks = stacksOf(mark)): boolean {
  return ctx.change(who, { t: "mark", mark, by: -stacks }) !== undefined;
}

export const startEffect = (ctx: RowContext, who: string, fields: Omit<OngoingEffect, "id">): OngoingEffect =>
  addMark<OngoingEffect>(ctx, who, fields);

export function startEffectForARound(
  ctx: RowContext,
  who: string,
  fields: Omit<OngoingEffect, "id" | "ends">,
): void {
  startEffect(ctx, who, { ...fields, ends: inRounds(ctx.get(who), 1) });
}

/** The marks that hang on one, each with its bearer. */
function dependentsOf({ state }: RowContext, who: string, mark: OngoingEffect): [string, Mark][] {
  const hangs = (held: Mark): boolean => parentsOf(held).includes(mark.id);
  return [...new Set([who, ...(mark.bearers ?? []), ...state.dependentsOf(mark.id)])].flatMap(
    (bearer) =>
      state
        .character(bearer)
        ?.marks.filter(hangs)
        .map((held): [string, Mark] => [bearer, held]) ?? [],
  );
}

/** Takes a mark away with all that hangs on it, but without the consequences of its own ending. */
export function removeWithDependents(ctx: RowContext, who: string, mark: OngoingEffect): boolean {
  if (!removeMark(ctx, who, mark)) return false;
  for (const [bearer, tied] of dependentsOf(ctx, who, mark)) {
    if (isOngoing(tied)) endEffect(ctx, bearer, tied);
    else removeMark(ctx, bearer, tied);
  }
  return true;
}

export function endEffect(ctx: RowContext, who: string, { id }: OngoingEffect): void {
  const mark = ctx.state.character(who) && ongoingOn(ctx, who).find((held) => held.id === id);
  if (!mark) return;
  if (mark.linger && !conditionSummary(ctx.get(who)).has("dead")) {
    const ends = inRounds(ctx.get(who), mark.linger);
    ctx.note(who, "lingers", { power: mark.cause, seconds: mark.linger * ROUND });
    ctx.editMark(who, mark, { ends, linger: null, upkeep: null, concentration: null, next: null });
    return;
  }
  removeWithDependents(ctx, who, mark);
  for (const step of ctx.rules.onEnd) step.run(ctx, who, mark);
}

/** Ends a kept-up power that has nobody left in its hold and, unless it was thrown off, nothing else to do. */
export function endIfNoTargets(ctx: RowContext, who: string, id: string, thrownOff: boolean): void {
  const mark = ctx.state.character(who) && ongoingOn(ctx, who).find((held) => held.id === id);
  if (!mark?.bearers || mark.wild) return;
  const hasMore = Boolean(mark.pool ?? mark.counts ?? mark.triggers) && !(thrownOff && mark.concentration);
  const idle = !hasMore && !(mark.boosts ?? mark.zone ?? mark.grants);
  if (idle && dependentsOf(ctx, who, mark).every(([bearer]) => bearer === who)) endEffect(ctx, who, mark);
}

export const endMakerEffectIfIdle: RuleStep<[string, OngoingEffect]> = {
  name: "upkeep",
  run(ctx, _who, { maker, anchor }) {
    if (maker && anchor) endIfNoTargets(ctx, maker, anchor, true);
  },
};

/** Ends a power whose pool was emptied or broken through. */
export function collapsePool(ctx: RowContext, who: string, mark: OngoingEffect): void {
  endEffect(ctx, who, mark);
  if (!mark.power || !mark.pool?.cooldown) return;
  const ready = inRounds(ctx.get(who), mark.pool.cooldown);
  addHistory(ctx, who, { what: cooldownKey(mark.power.id), ready, until: ready[0] + MINUTE });
}
