import { diceFormula } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { amountOf, isBlank } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { withFields } from "../../engine/apply.ts";
import type { EffectContext, OngoingDraft } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { ongoingOn, removeWithDependents } from "../../mechanics/marks/ongoing.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { tickOf } from "../../model/marks/triggers.ts";
import { isTransformation } from "../../model/ratings/ratings.ts";
import { ratedFormulas } from "../../model/ratings/rescaling.ts";
import { inRounds, nextTurnTime } from "../../model/time/moment.ts";
import { keptVariables, variablesAwaited } from "./variables.ts";

/** For the effects that last. Left empty, they last as long as their power does. */
export const ROUNDS = { rounds: diceFormula() };

export function rollRounds(ctx: RowContext, rounds: string, { scope, user, target }: EffectContext): number {
  const rolled = ctx.rollAmount(ctx.uniqueName("rounds"), amountOf(rounds, scope), { label: "field.rounds" });
  const source = user === target ? undefined : ctx.state.character(user);
  return Math.max(1, rolled + (source ? total(boostsTo(source, "longer")) : 0));
}

/** The mark that these effects are leaving on their target. Effects that name the same `rounds` share one mark and one roll. */
export function draftFor(ctx: RowContext, effectCtx: EffectContext, rounds = ""): OngoingDraft {
  const { target: bearer, user, cause, markFields, duration = "", scope, results } = effectCtx;
  const key = `${bearer}|${rounds}`;
  const known = results.drafts.get(key);
  if (known) return known.mark;
  const own = !isBlank(rounds);
  const length = own ? rounds : duration;
  const { dice, flat } = amountOf(length, scope);
  const ends =
    own || dice.length || flat > 0
      ? inRounds(ctx.get(bearer), rollRounds(ctx, length, effectCtx))
      : undefined;
  // What has a length of its own outlives the power, zone or mark that it came from.
  const tie = own ? { anchor: undefined, inside: undefined } : {};
  const mark = {
    id: ctx.card.newId(),
    cause,
    ...markFields,
    ...tie,
    ends,
    scope,
    maker: user === bearer ? undefined : user,
  };
  results.drafts.set(key, { bearer, mark });
  return draftFor(ctx, effectCtx, rounds);
}

export function finalizeMark(ctx: RowContext, bearer: string, draft: OngoingDraft): OngoingEffect {
  const { triggers, zone, scope = {} } = draft;
  const every = tickOf(draft) ?? draft.returns;
  const clock = ctx.get(bearer);
  // A drain must outlast the start of its victim's next turn, or its first point would never be felt.
  const early = draft.returns && clock.fight ? 0 : 1;
  const rated = ratedFormulas(draft);
  return withFields(draft, {
    rated: rated.length ? keptVariables(rated.flatMap(variablesIn), scope, {}) : undefined,
    scope: (triggers ?? zone) && keptVariables(variablesAwaited(draft), scope),
    prompt: (tickOf(draft) && draft.ends && nextTurnTime(clock, "start") === clock.now[0]) || undefined,
    since: triggers || isTransformation(draft) ? clock.now[0] : undefined,
    tick: every && nextTurnTime(clock, "start") + (every - early) * ROUND,
  });
}

const isKeptUp = (mark: OngoingEffect): boolean =>
  Boolean(
    mark.power?.unranked ??
    mark.pool ??
    mark.counts ??
    mark.next ??
    mark.concentration ??
    mark.zone ??
    mark.bearers ??
    mark.grants?.some(({ what }) => what === "flight"),
  );

/** Puts the drafted marks on their bearers. Unless several may run, raising a shield or a kept-up power again renews it. */
export function applyDrafts(ctx: RowContext, { results, scope, firing }: EffectContext): void {
  if (!results.drafts.size) return;
  const fresh = new Set([...results.drafts.values()].map(({ mark }) => mark.id));
  for (const { bearer, mark } of results.drafts.values()) {
    const renews = mark.power && !firing && !mark.anchor && !mark.inside && !scope.several && isKeptUp(mark);
    for (const old of renews ? ongoingOn(ctx, bearer) : [])
      if (old.power?.id === mark.power?.id && old.maker === mark.maker && !fresh.has(old.id) && isKeptUp(old))
        removeWithDependents(ctx, bearer, old);
    ctx.change(bearer, { t: "mark", mark: finalizeMark(ctx, bearer, mark), by: 1 });
  }
  results.drafts.clear();
}
